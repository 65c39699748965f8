"""A compound with an unfused pyrrolopyrazine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:48337",
    "pyrrolopyrazine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrazine")
        .fused_to(ring(molecule, "pyrrole"), name="pyrrolopyrazine")
        .unfused()
        .decide()
    )
