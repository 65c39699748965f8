"""A six-carbon deoxy sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:23628", "deoxyhexose", exact=True, scope="is", within="deoxy sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule), "deoxy sugar chain of six carbons", lambda sugar: sugar.size == 6
    )
