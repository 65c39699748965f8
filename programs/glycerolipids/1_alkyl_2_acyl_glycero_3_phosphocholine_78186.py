"""Glycerol with an ether chain at C-1, acyl at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78186",
    "1-alkyl-2-acyl-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="alkylacylglycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "phosphocholine", charge="zwitterion")
