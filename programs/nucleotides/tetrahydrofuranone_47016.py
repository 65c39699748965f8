"""A compound with an unfused oxolane ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:47016",
    "tetrahydrofuranone",
    exact=True,
    scope="contains",
    within="oxolanes",
    screen="O1CCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "oxolane", "O1CCCC1", drawn=True)
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
