"""A hexose of the D series."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:4194", "D-hexose", exact=True, scope="is", within="hexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "hexose chain of the D series",
        lambda sugar: sugar.sides.get(5) == "R" and not sugar.locants("anhydro"),
    )
