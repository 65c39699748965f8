"""A compound with an unfused pyranopyrazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:131903",
    "pyranopyrazole",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrazole")
        .fused_to(ring(molecule, "pyran"), name="pyranopyrazole")
        .unfused()
        .decide()
    )
