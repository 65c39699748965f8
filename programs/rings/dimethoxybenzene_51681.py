"""A compound with an unfused benzene ring that has two methoxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:51681",
    "dimethoxybenzene",
    exact=True,
    scope="contains",
    within="methoxybenzenes",
    screen="c1ccccc1~[OX2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("methoxy group", "[OX2][CH3]", count=2)
        .decide()
    )
