"""A compound with an unsaturated, unfused indole skeleton that has a halogen atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:52507",
    "haloindole",
    exact=True,
    scope="contains",
    within="indoles",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[F,Cl,Br,I]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing("halogen atom", "[F,Cl,Br,I]")
        .decide()
    )
