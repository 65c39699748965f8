"""A compound with an unfused benzoxazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:46969",
    "benzoxazine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle", "organonitrogen heterocyclic compound"),
    screen=(
        "[#8]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
        "[#8]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#8]1~[#7]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "xazine", 6, "N O")
        .fused_to(benzene(molecule), name="benzoxazine")
        .unfused()
        .decide()
    )
