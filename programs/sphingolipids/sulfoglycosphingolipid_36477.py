"""A glycosphingolipid with a sulfate ester on one of its sugars."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycolipids import sphingolipid_sugars
from molkind.chem.picking import pick


@program(
    "CHEBI:36477",
    "sulfoglycosphingolipid",
    exact=True,
    scope="is",
    within=("acidic glycosphingolipid", "carbohydrate sulfate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sphingolipid_sugars(molecule),
        "sulfated sugar in its head",
        lambda sugar: sugar.locants("sulfate"),
    )
