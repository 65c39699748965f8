"""Glycerol with acyl at sn-1, acyl at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:57643",
    "1,2-diacyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="phosphatidylcholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphocholine", sn=True, charge="zwitterion")
