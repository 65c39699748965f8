"""A compound with an unfused pyridine ring that has a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:24745",
    "hydroxypyridine",
    exact=True,
    scope="contains",
    within=("heteroaryl hydroxy compound", "pyridines"),
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
