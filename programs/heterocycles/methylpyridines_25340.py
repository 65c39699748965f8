"""A compound with an unfused pyridine ring that has a methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:25340",
    "methylpyridines",
    exact=True,
    scope="contains",
    within="pyridines",
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("methyl group", "[CH3]")
        .decide()
    )
