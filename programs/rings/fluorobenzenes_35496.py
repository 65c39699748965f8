"""A compound with an unfused benzene ring that has a fluoro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:35496",
    "fluorobenzenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1F",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("fluoro group", "F")
        .decide()
    )
