"""A compound with an unfused benzene ring that has a methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:51683",
    "methoxybenzenes",
    exact=True,
    scope="contains",
    within=("aromatic ether", "benzenoid aromatic compound"),
    screen="c1ccccc1O[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("methoxy group", "[OX2][CH3]")
        .decide()
    )
