"""A compound with an unfused triazolopyridazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:48384",
    "triazolopyridazine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen=("[#7]1~[#7]~[#6]~[#7]~[#6]~1", "[#7]1~[#7]~[#7]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "triazole", 5, "N N N")
        .fused_to(ring(molecule, "pyridazine"), name="triazolopyridazine")
        .unfused()
        .decide()
    )
