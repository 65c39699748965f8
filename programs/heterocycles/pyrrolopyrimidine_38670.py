"""A compound with an unfused pyrrolopyrimidine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38670",
    "pyrrolopyrimidine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .fused_to(ring(molecule, "pyrrole"), name="pyrrolopyrimidine")
        .unfused()
        .decide()
    )
