"""A compound with a pyrimidodiazepine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:39306",
    "pyrimidodiazepine",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=(
        "[#7]1~[#6]~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~[#6]~1",
        "[#7]1~[#7]~[#6]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "diazepine", 7, "N N")
        .fused_to(ring(molecule, "pyrimidine"), name="pyrimidodiazepine")
        .decide()
    )
