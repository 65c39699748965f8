"""A compound with an unsaturated, unfused indole skeleton that has an oxo group at position 2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38459",
    "oxindoles",
    exact=True,
    scope="contains",
    within=("indolones", "lactam"),
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]", at=2)
        .decide()
    )
