"""A compound that is, or holds a residue of, a sugar, an alditol or a sugar acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import carbohydrate_parts


@program(
    "CHEBI:78616",
    "carbohydrates and carbohydrate derivatives",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=(
        "[CX4]([OX2])C~[O,N]",
        "[OX2,SX2]1C~C~C~C1",
        "[OX2,SX2]1C~C~C~C~C1",
        "nC1OCC1",
        "nC1OCSC1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(carbohydrate_parts(molecule), "sugar residue")
