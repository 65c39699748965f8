"""A compound with an unfused benzene ring that has one methyl group and a nitro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import NITRO
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:25566",
    "nitrotoluene",
    exact=True,
    scope="contains",
    within="toluenes",
    screen="c1ccccc1~[NX3+](=[OX1])[OX1-]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("methyl group", "[CH3]", count=1)
        .bearing("nitro group", NITRO)
        .decide()
    )
