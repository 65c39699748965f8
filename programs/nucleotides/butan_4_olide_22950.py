"""A compound with an unfused oxolane ring that has an oxo group at position 2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:22950",
    "butan-4-olide",
    exact=True,
    scope="contains",
    within=("tetrahydrofuranone", "gamma-lactone"),
    screen="O1CCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "oxolane", "O1CCCC1", drawn=True)
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]", at=2)
        .decide()
    )
