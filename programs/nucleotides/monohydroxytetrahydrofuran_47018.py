"""A compound with an oxolane ring, fused to no small ring, that has one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:47018",
    "monohydroxytetrahydrofuran",
    exact=True,
    scope="contains",
    within="tetrahydrofuranol",
    screen="O1CCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "oxolane", "O1CCCC1", drawn=True)
        .unfused_but_for_macrocycles()
        .bearing("hydroxy group", "[OX2H1]", count=1)
        .decide()
    )
