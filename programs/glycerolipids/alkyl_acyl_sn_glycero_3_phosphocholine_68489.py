"""Glycerol with an ether chain and acyl in either order, and phosphocholine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:68489",
    "alkyl,acyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="alkylacylglycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "ether", "acyl", "phosphocholine", sn=True, unordered=2, charge="zwitterion"
    )
