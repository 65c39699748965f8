"""A compound with an unfused benzene ring that has a chloro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:23132",
    "chlorobenzenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("chloro group", "Cl")
        .decide()
    )
