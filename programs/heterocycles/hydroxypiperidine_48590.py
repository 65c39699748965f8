"""A compound with an unfused piperidine ring that has a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:48590",
    "hydroxypiperidine",
    exact=True,
    scope="contains",
    within="piperidines",
    screen="N1CCCCC1.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "piperidine", "N1CCCCC1", drawn=True)
        .unfused()
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
