"""A compound with an oxolane ring, fused to no small ring, that has two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:47019",
    "dihydroxytetrahydrofuran",
    exact=True,
    scope="contains",
    within="tetrahydrofuranol",
    screen=("O1CCCC1[OH]", "O1CCC([OH])C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "oxolane", "O1CCCC1", drawn=True)
        .unfused_but_for_macrocycles()
        .bearing("hydroxy group", "[OX2H1]", count=2)
        .decide()
    )
