"""A compound with an unfused indane skeleton that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24789",
    "indanones",
    exact=True,
    scope="contains",
    within="indanes",
    screen="C1CCc2ccccc12.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indane", "C1CCc2ccccc12", drawn=True)
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
