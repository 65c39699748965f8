"""A compound with an unfused pyrazolopyrimidine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38669",
    "pyrazolopyrimidine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrazole")
        .fused_to(ring(molecule, "pyrimidine"), name="pyrazolopyrimidine")
        .unfused()
        .decide()
    )
