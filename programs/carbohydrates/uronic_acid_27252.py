"""An aldose or ketose whose far end is oxidised to a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program(
    "CHEBI:27252",
    "uronic acid",
    exact=True,
    scope="is",
    within="monosaccharide",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "aldose or ketose chain with a carboxy group at its far end",
        lambda sugar: (
            sugar.locants("carboxy")
            and (
                sugar.kind == "uronic acid"
                or (
                    sugar.kind == "ketoaldonic acid"
                    and sugar.centre == sugar.size - 1 > 2
                    and sugar.at(sugar.size) == "hydroxy"
                )
            )
        ),
    )
