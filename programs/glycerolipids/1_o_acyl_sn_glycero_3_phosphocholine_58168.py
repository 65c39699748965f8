"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:58168",
    "1-O-acyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within=("2-lysophosphatidylcholine", "acyl-sn-glycero-3-phosphocholine"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphocholine", sn=True, charge="zwitterion")
