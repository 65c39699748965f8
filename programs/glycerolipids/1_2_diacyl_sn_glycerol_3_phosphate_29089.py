"""Glycerol with acyl at sn-1, acyl at sn-2 and phosphate at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:29089",
    "1,2-diacyl-sn-glycerol 3-phosphate",
    exact=True,
    scope="is",
    within="phosphatidic acid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphate", sn=True, charge=0)
