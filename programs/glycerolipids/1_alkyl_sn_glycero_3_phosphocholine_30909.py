"""Glycerol with alkyl at sn-1, hydroxy at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:30909",
    "1-alkyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within=("1-alkylglycero-3-phosphocholine", "monoalkyl-sn-glycero-3-phosphocholine"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "H", "phosphocholine", sn=True, charge="zwitterion")
