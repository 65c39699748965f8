"""A compound with an unfused benzene ring that has two fluoro groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:38582",
    "difluorobenzene",
    exact=True,
    scope="contains",
    within="fluorobenzenes",
    screen="c1ccccc1~F",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("fluoro group", "F", count=2)
        .decide()
    )
