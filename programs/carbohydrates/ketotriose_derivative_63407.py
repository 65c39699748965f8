"""A modified ketose of three carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import lone_residues


@program(
    "CHEBI:63407",
    "ketotriose derivative",
    exact=True,
    scope="contains",
    within=("ketose derivative", "triose derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        lone_residues(molecule),
        "modified ketotriose",
        lambda sugar: sugar.kind == "ketose" and sugar.size == 3,
    )
