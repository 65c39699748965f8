"""A compound with an unfused benzothiadiazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:48864",
    "benzothiadiazole",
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
        .fused_to(benzene(molecule), name="benzothiadiazole")
        .unfused()
        .decide()
    )
