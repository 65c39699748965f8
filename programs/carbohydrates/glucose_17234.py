"""Glucose, of either series, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:17234", "glucose", exact=True, scope="is", within="aldohexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "sugar chain with the structure and configuration of glucose",
        lambda sugar: sugar.name == "glucose" and sugar.form != "anhydro",
    )
