"""A compound with a chromane skeleton that has a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23229",
    "chromanol",
    exact=True,
    scope="contains",
    within="chromanes",
    screen="O1CCCc2ccccc12.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromane", "O1CCCc2ccccc12", drawn=True)
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
