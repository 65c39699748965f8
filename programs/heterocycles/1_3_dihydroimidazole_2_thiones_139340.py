"""A compound with an unfused, unsaturated imidazole ring that has a thioxo group at position 2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:139340",
    "1,3-dihydroimidazole-2-thiones",
    exact=True,
    scope="contains",
    within="imidazoles",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1.[SX1;$(S=*)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazole")
        .unfused()
        .unsaturated()
        .bearing("thioxo group", "[SX1;$(S=*)]", at=2)
        .decide()
    )
