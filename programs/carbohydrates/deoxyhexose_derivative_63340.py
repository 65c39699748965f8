"""A compound with a modified or bound six-carbon deoxy sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:63340",
    "deoxyhexose derivative",
    exact=True,
    scope="contains",
    within="deoxy sugar derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "modified deoxyhexose",
        lambda sugar: sugar.deoxy and sugar.size == 6 and sugar.kind in ("aldose", "ketose"),
    )
