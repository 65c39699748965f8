"""A compound with an unfused benzene ring that has one methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:27024",
    "toluenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="[CH3]c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("methyl group", "[CH3]", count=1)
        .decide()
    )
