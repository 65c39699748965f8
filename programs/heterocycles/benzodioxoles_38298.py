"""A compound with an unfused benzodioxole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:38298",
    "benzodioxoles",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle"),
    screen=("[#8]1~[#6]~[#8]~[#6]~[#6]~1", "[#8]1~[#8]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "dioxole", 5, "O O")
        .fused_to(benzene(molecule), name="benzodioxole")
        .unfused()
        .decide()
    )
