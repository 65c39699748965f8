"""A compound with an unfused benzene ring that has a hydroxy group and a chloro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:23150",
    "chlorophenol",
    exact=True,
    scope="contains",
    within=("halophenol", "chlorobenzenes"),
    screen="c1ccccc1~Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]")
        .bearing("chloro group", "Cl")
        .decide()
    )
