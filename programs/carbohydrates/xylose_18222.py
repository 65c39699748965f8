"""Xylose, of either series, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:18222", "xylose", exact=True, scope="is", within="aldopentose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "sugar chain with the structure and configuration of xylose",
        lambda sugar: sugar.name == "xylose" and sugar.form != "anhydro",
    )
