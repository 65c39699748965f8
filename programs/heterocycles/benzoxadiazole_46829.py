"""A compound with an unfused benzoxadiazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:46829",
    "benzoxadiazole",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle", "organonitrogen heterocyclic compound"),
    screen="[#8]1~[#6,#7,#8]~[#6,#7,#8]~[#6,#7,#8]~[#6,#7,#8]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "xadiazole", 5, "N N O")
        .fused_to(benzene(molecule), name="benzoxadiazole")
        .unfused()
        .decide()
    )
