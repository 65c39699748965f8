"""A compound with an unfused, saturated oxazolidine ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:55374",
    "oxazolidinone",
    exact=True,
    scope="contains",
    within="oxazolidines",
    screen=("[#8]1~[#6]~[#7]~[#6]~[#6]~1", "[#8]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "oxazolidine", 5, "N O")
        .unfused()
        .saturated()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
