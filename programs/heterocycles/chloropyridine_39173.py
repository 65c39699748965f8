"""A compound with an unfused pyridine ring that has a chloro group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:39173",
    "chloropyridine",
    exact=True,
    scope="contains",
    within="pyridines",
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("chloro group", "Cl")
        .decide()
    )
