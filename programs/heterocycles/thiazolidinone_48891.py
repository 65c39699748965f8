"""A compound with an unfused, saturated thiazolidine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:48891",
    "thiazolidinone",
    exact=True,
    scope="contains",
    within="thiazolidines",
    screen=("[#16]1~[#6]~[#7]~[#6]~[#6]~1", "[#16]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiazolidine", 5, "N S")
        .unfused()
        .saturated()
        .bearing("oxo group", "[OX1;$(O=*)]", on="[#6]")
        .decide()
    )
