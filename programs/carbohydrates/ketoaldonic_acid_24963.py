"""An aldonic acid with a ketone group, free or as its hemiketal."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program(
    "CHEBI:24963",
    "ketoaldonic acid",
    exact=True,
    scope="is",
    within=("monosaccharide", "carbohydrate acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "aldonic acid chain with a potential ketone group",
        lambda sugar: sugar.kind == "ketoaldonic acid" and sugar.locants("carboxy"),
    )
