"""A compound with a modified or bound deoxy sugar."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues, is_unmodified


@program(
    "CHEBI:63338",
    "deoxy sugar derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    return pick(
        carbohydrate_residues(molecule),
        "modified deoxy sugar",
        lambda sugar: sugar.deoxy and sugar.kind in ("aldose", "ketose"),
    )
