"""A compound with an unsaturated, unfused indole skeleton that has a carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:46921",
    "indolecarboxamide",
    exact=True,
    scope="contains",
    within="indoles",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing("carboxamide group", "[CX3;!R](=O)[NX3]")
        .decide()
    )
