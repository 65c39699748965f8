"""A compound with a benzene ring that has a hydroxy group at position 1 and a methoxy group at
position 2.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:134251",
    "guaiacols",
    exact=True,
    scope="contains",
    within="phenols",
    screen="[OH]c1ccccc1O[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .bearing("hydroxy group", "[OX2H1]", at=1)
        .bearing("methoxy group", "[OX2][CH3]", at=2)
        .decide()
    )
