"""A compound with an unfused pyridine ring that has one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38182",
    "monohydroxypyridine",
    exact=True,
    scope="contains",
    within="hydroxypyridine",
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("hydroxy group", "[OX2H1]", count=1)
        .decide()
    )
