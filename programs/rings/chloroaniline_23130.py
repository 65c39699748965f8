"""A compound with an unfused benzene ring that has an amino group and a chloro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:23130",
    "chloroaniline",
    exact=True,
    scope="contains",
    within=("substituted aniline", "chlorobenzenes"),
    screen="c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("amino group", AMINO)
        .bearing("chloro group", "Cl")
        .decide()
    )
