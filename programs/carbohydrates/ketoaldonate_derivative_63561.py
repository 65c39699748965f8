"""The carboxylate of a modified ketoaldonic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:63561",
    "ketoaldonate derivative",
    exact=True,
    scope="is",
    within="carbohydrate acid derivative anion",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "modified ketoaldonate",
        lambda sugar: sugar.kind == "ketoaldonic acid" and sugar.at(1) == "carboxylate",
    )
