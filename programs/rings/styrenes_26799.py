"""A compound with an unfused benzene ring that has a vinylic carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:26799",
    "styrenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("vinylic carbon", "C=!@C")
        .decide()
    )
