"""A modified aldose or ketose of five carbons."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_unmodified, lone_residues


@program(
    "CHEBI:63409",
    "pentose derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    return pick(
        lone_residues(molecule),
        "modified pentose",
        lambda sugar: sugar.size == 5 and sugar.kind in ("aldose", "ketose"),
    )
