"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phosphate at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:16975",
    "1-acyl-sn-glycerol 3-phosphate",
    exact=True,
    scope="is",
    within=("2-lysophosphatidic acid", "monoacyl-sn-glycerol 3-phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphate", sn=True, charge=0)
