"""A compound with an unfused benzoxazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:46700",
    "benzoxazole",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle", "organonitrogen heterocyclic compound"),
    screen=("[#8]1~[#6]~[#7]~[#6]~[#6]~1", "[#8]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "xazole", 5, "N O")
        .fused_to(benzene(molecule), name="benzoxazole")
        .unfused()
        .decide()
    )
