"""Carotenoids, by a group on their skeleton."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import carotenoid_skeleton, carrying


@series(exact=True, scope="contains", screen="C=CC(C)=CC=C", rows=[
    row("CHEBI:35329", "carotenoid ether", "alkoxy group", "[#6;!$(*=O)]-!@O-!@[CX4;!$(C(O)O)]", screen="C=CC(C)=CC=C"),
    row("CHEBI:35307", "epoxycarotenol", "epoxy group", "[CX4;!$(C(O)O)]@O@[CX4;!$(C(O)O)]", within="carotenol"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, smarts: str) -> Verdict:
    return carrying(molecule, carotenoid_skeleton(molecule), noun, smarts)
