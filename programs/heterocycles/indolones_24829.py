"""A compound with an unfused, unsaturated indole skeleton that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24829",
    "indolones",
    exact=True,
    scope="contains",
    within="indoles",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unfused()
        .unsaturated()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
