"""A compound with an unfused benzene ring that has two chloro groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:23697",
    "dichlorobenzene",
    exact=True,
    scope="contains",
    within="chlorobenzenes",
    screen="c1ccccc1~Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("chloro group", "Cl", count=2)
        .decide()
    )
