"""A compound with a benzene ring that has a hydroxy group and two nitro groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import NITRO
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:39352",
    "dinitrophenol",
    exact=True,
    scope="contains",
    within="nitrophenol",
    screen="c1ccccc1~[NX3+](=[OX1])[OX1-]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .bearing("hydroxy group", "[OX2H1]")
        .bearing("nitro group", NITRO, count=2)
        .decide()
    )
