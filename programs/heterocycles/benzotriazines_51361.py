"""A compound with a benzotriazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:51361",
    "benzotriazines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=(
        "[#7]1~[#6]~[#7]~[#6]~[#7]~[#6]~1",
        "[#7]1~[#7]~[#6]~[#7]~[#6]~[#6]~1",
        "[#7]1~[#7]~[#7]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "triazine", 6, "N N N")
        .fused_to(benzene(molecule), name="benzotriazine")
        .decide()
    )
