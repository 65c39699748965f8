"""A compound with an unfused benzene ring that has a carboxy group and one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:25389",
    "monohydroxybenzoic acid",
    exact=True,
    scope="contains",
    within="hydroxybenzoic acid",
    screen="c1ccccc1~[CX3](=[OX1])[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxy group", CARBOXY)
        .bearing("hydroxy group", "[OX2H1]", count=1)
        .decide()
    )
