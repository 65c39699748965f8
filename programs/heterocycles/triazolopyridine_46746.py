"""A compound with a triazolopyridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:46746",
    "triazolopyridine",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=("[#7]1~[#7]~[#6]~[#7]~[#6]~1", "[#7]1~[#7]~[#7]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "triazole", 5, "N N N")
        .fused_to(ring(molecule, "pyridine"), name="triazolopyridine")
        .decide()
    )
