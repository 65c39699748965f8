"""A compound with an unfused imidazopyrazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:37847",
    "imidazopyrazine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazole")
        .fused_to(ring(molecule, "pyrazine"), name="imidazopyrazine")
        .unfused()
        .decide()
    )
