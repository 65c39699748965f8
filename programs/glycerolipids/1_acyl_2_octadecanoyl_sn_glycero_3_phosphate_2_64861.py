"""Glycerol with acyl at sn-1, 18:0 acyl at sn-2 and phosphate at sn-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64861",
    "1-acyl-2-octadecanoyl-sn-glycero-3-phosphate(2-)",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycerol 3-phosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "n-18:0", "phosphate", sn=True, charge=-2)
