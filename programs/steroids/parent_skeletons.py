"""Steroids by the parent that their side chain and angular methyl groups give."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.steroid_positions import steroid_parent


@series(exact=True, scope="contains", rows=[
    row("CHEBI:36818", "seco-cholestane", "cholestane", within="seco-steroid"),
    row("CHEBI:50403", "ergostanoid", "ergostane", within="steroid"),
    row("CHEBI:36819", "seco-ergostane", "ergostane", within="seco-steroid"),
    row("CHEBI:131702", "stigmastane derivative", "stigmastane", within="steroid"),
    row("CHEBI:131703", "stigmastane sterol", "stigmastane", within="sterol"),
])  # fmt: skip
def classify(molecule: Molecule, parent: str) -> Verdict:
    return steroid_parent(molecule, parent)
