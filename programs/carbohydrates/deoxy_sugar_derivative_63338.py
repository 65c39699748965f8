"""A compound with a modified or bound deoxy sugar."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues, is_unmodified
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:63338",
    "deoxy sugar derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    return pick(
        carbohydrate_residues(molecule),
        "modified deoxy sugar",
        lambda sugar: sugar.deoxy and sugar.kind in ("aldose", "ketose"),
    )
