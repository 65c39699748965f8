"""The anion of an unsubstituted aldonic acid; keto and deoxy forms count."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program(
    "CHEBI:22299",
    "aldonate",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
    screen=("O~CC(=O)[O-]", "O~CCC(=O)[O-]"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "unsubstituted sugar chain with a carboxylate group at C-1 alone",
        lambda sugar: (
            sugar.locants("carboxylate") and sugar.kind in ("aldonic acid", "ketoaldonic acid")
        ),
    )
