"""A compound with an unfused pyrrolidine ring that has two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46776",
    "dihydroxypyrrolidine",
    exact=True,
    scope="contains",
    within="hydroxypyrrolidine",
    screen="N1CCCC1.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrolidine", "N1CCCC1", drawn=True)
        .unfused()
        .bearing("hydroxy group", "[OX2H1]", count=2)
        .decide()
    )
