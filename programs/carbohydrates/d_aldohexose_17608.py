"""A parent aldose of six carbons and of the D series."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:17608", "D-aldohexose", exact=True, scope="is", within="D-hexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "aldohexose chain of the D series with no deoxy or keto group",
        lambda sugar: (
            sugar.kind == "aldose"
            and not sugar.deoxy
            and set(sugar.locants("oxo")) <= {1}
            and not molecule.has("C=C")
        ),
    )
