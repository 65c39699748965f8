"""A ketose of six carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:24973", "ketohexose", exact=True, scope="is", within="hexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "ketose chain of six carbons",
        lambda sugar: (
            sugar.size == 6
            and len(sugar.ketones) == 1
            and sugar.at(6) != "oxo"
            and not sugar.locants("anhydro")
        ),
    )
