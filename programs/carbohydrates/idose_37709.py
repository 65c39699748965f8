"""Idose, of either series, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:37709", "idose", exact=True, scope="is", within="aldohexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "sugar chain with the structure and configuration of idose",
        lambda sugar: sugar.name == "idose" and sugar.form != "anhydro",
    )
