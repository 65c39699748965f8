"""A compound with a benzene ring that has three hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22707",
    "benzenetriol",
    exact=True,
    scope="contains",
    within="phenols",
    screen="[OX2H1]c.[OX2H1]c.[OX2H1]c",
)
def classify(molecule: Molecule) -> Verdict:
    return benzene(molecule).bearing("hydroxy group", "[OX2H1]", count=3).decide()
