"""A compound with a triazolopyrimidine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:48435",
    "triazolopyrimidines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=("[#7]1~[#7]~[#6]~[#7]~[#6]~1", "[#7]1~[#7]~[#7]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "triazole", 5, "N N N")
        .fused_to(ring(molecule, "pyrimidine"), name="triazolopyrimidine")
        .decide()
    )
