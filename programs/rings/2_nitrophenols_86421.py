"""A compound with a benzene ring that has a hydroxy group at position 1 and a nitro group at
position 2.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import NITRO
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:86421",
    "2-nitrophenols",
    exact=True,
    scope="contains",
    within="mononitrophenol",
    screen="c1ccccc1~[NX3+](=[OX1])[OX1-]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule, numbered=True)
        .bearing("hydroxy group", "[OX2H1]", at=1)
        .bearing("nitro group", NITRO, at=2)
        .decide()
    )
