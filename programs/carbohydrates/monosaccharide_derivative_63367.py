"""A compound in which a sugar, or an acid or alditol made from one, is modified, and linked to no
other sugar.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_unmodified, lone_residues
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:63367",
    "monosaccharide derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    return pick(
        lone_residues(molecule),
        "modified monosaccharide",
        lambda sugar: sugar.centre or sugar.size > 3,
    )
