"""A compound with an unfused, unsaturated imidazole ring that has an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:20432",
    "imidazolone",
    exact=True,
    scope="contains",
    within="imidazoles",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazole")
        .unfused()
        .unsaturated()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .decide()
    )
