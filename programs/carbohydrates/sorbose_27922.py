"""Sorbose, of either series, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:27922", "sorbose", exact=True, scope="is", within="ketohexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "sugar chain with the structure and configuration of sorbose",
        lambda sugar: sugar.name == "sorbose" and sugar.form != "anhydro",
    )
