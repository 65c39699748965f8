"""Glycerol with an ether chain and hydroxy in either order, and phosphocholine at C-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78196",
    "monoalkylglycerophosphocholine",
    exact=True,
    scope="is",
    within=("ether lipid", "glycerophosphocholine"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "H", "phosphocholine", unordered=2, charge="zwitterion")
