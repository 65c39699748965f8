"""A compound with an unsaturated, unfused indole skeleton that has two oxo groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24793",
    "indoledione",
    exact=True,
    scope="contains",
    within="indolones",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[OX1;$(O=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]", count=2)
        .decide()
    )
