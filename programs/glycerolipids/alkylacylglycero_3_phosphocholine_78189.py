"""Glycerol with an ether chain and acyl in either order, and phosphocholine at C-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78189",
    "alkylacylglycero-3-phosphocholine",
    exact=True,
    scope="is",
    within=("ether lipid", "glycerophosphocholine"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "ether", "acyl", "phosphocholine", unordered=2, charge="zwitterion"
    )
