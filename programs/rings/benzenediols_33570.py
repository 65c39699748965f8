"""A compound with a benzene ring that has two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:33570",
    "benzenediols",
    exact=True,
    scope="contains",
    within="phenols",
    screen="c1ccccc1~[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return benzene(molecule).bearing("hydroxy group", "[OX2H1]", count=2).decide()
