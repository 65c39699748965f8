"""Fucose, of either series, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:33984", "fucose", exact=True, scope="is", within="deoxyhexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "sugar chain with the structure and configuration of fucose",
        lambda sugar: sugar.name == "fucose" and sugar.form != "anhydro",
    )
