"""An alditol, glycerol included, with a phosphate ester; not a cyclic iminosugar."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:22297",
    "alditol phosphate",
    exact=True,
    scope="is",
    within=("carbohydrate phosphate", "alditol derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("P[O-]") and molecule.has("[#7+;!H0]"):
        return no("is a zwitterion, with its phosphate ionised")
    return pick(
        carbohydrate_residues(molecule),
        "phosphorylated alditol",
        lambda sugar: (
            sugar.kind == "alditol" and sugar.locants("phosphate") and "imino" not in sugar.name
        ),
    )
