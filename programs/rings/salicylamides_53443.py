"""A compound with an unfused benzene ring that has a carboxamide group at position 1 and a hydroxy
group at position 2.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:53443",
    "salicylamides",
    exact=True,
    scope="contains",
    within="benzamides",
    screen="[OX2H1]c1ccccc1[CX3](=O)[NX3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxamide group", "[CX3](=O)[NX3]", at=1)
        .bearing("hydroxy group", "[OX2H1]", at=2)
        .decide()
    )
