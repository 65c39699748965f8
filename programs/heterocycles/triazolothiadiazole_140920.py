"""A compound with an unfused triazolothiadiazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:140920",
    "triazolothiadiazole",
    exact=True,
    scope="contains",
    within=(
        "organosulfur heterocyclic compound",
        "organic heterobicyclic compound",
        "organonitrogen heterocyclic compound",
    ),
    screen="[#16]1~[#6,#7,#16]~[#6,#7,#16]~[#6,#7,#16]~[#6,#7,#16]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiadiazole", 5, "N N S")
        .fused_to(any_ring(molecule, "triazole", 5, "N N N"), name="triazolothiadiazole")
        .unfused()
        .decide()
    )
