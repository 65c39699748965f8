"""A compound with a benzodiazepine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:22720",
    "benzodiazepine",
    exact=True,
    scope="contains",
    within=("organic heteropolycyclic compound", "organonitrogen heterocyclic compound"),
    screen=(
        "[#7]1~[#6]~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~[#6]~1",
        "[#7]1~[#7]~[#6]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "diazepine", 7, "N N")
        .fused_to(benzene(molecule), name="benzodiazepine")
        .decide()
    )
