"""A compound with an unfused cyclopentane ring that has a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:23495",
    "cyclopentanols",
    exact=True,
    scope="contains",
    within="cyclopentanes",
    screen="C1CCCC1.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "cyclopentane", "C1CCCC1", drawn=True)
        .unfused()
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
