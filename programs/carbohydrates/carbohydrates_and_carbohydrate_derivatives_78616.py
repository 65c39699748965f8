"""A compound that is, or holds a residue of, a sugar, an alditol or a sugar acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import MAY_BE_SUGAR_OR_ANALOGUE, carbohydrate_parts


@program(
    "CHEBI:78616",
    "carbohydrates and carbohydrate derivatives",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR_OR_ANALOGUE,
)
def classify(molecule: Molecule) -> Verdict:
    return pick(carbohydrate_parts(molecule), "sugar residue")
