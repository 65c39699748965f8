"""A carotenoid with an alkoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carotenoid_skeleton, carrying


@program("CHEBI:35329", "carotenoid ether", exact=True, scope="contains", screen="C=CC(C)=CC=C")
def classify(molecule: Molecule) -> Verdict:
    return carrying(
        molecule,
        carotenoid_skeleton(molecule),
        "alkoxy group",
        "[#6;!$(*=O)]-!@O-!@[CX4;!$(C(O)O)]",
    )
