"""A compound with an unfused benzene ring that has a hydroxy group and a fluoro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:142486",
    "fluorophenol",
    exact=True,
    scope="contains",
    within=("halophenol", "fluorobenzenes"),
    screen="c1ccccc1~F",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]")
        .bearing("fluoro group", "F")
        .decide()
    )
