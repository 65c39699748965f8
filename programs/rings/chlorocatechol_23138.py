"""A compound with an unfused benzene ring that has a hydroxy group at each of positions 1 and 2
and a chloro group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:23138",
    "chlorocatechol",
    exact=True,
    scope="contains",
    within=("catechols", "chlorobenzenes"),
    screen="c1ccccc1~Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .where(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]", at=(1, 2))
        .bearing("chloro group", "Cl")
        .decide()
    )
