"""Rhamnose, of either series, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:26546", "rhamnose", exact=True, scope="is", within="deoxyhexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "sugar chain with the structure and configuration of rhamnose",
        lambda sugar: sugar.name == "rhamnose" and sugar.form != "anhydro",
    )
