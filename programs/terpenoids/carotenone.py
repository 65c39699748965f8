"""A carotenoid of forty carbons or more with a ketone group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import KETONE
from molkind.chem.terpenoids.natural_products import carotenoid_skeleton, carrying


@program("CHEBI:35310", "carotenone", exact=True, scope="contains", screen="C=CC(C)=CC=C")
def classify(molecule: Molecule) -> Verdict:
    skeleton = carotenoid_skeleton(molecule)
    if skeleton and len(skeleton.atoms) < 40:
        return no(
            f"has only {len(skeleton.atoms)} of a carotene's forty carbons in its skeleton",
            skeleton.atoms,
        )
    return carrying(molecule, skeleton, "ketone group", KETONE)
