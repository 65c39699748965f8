"""A compound with a thienopyridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:37942",
    "thienopyridine",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#16]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "thiophene")
        .fused_to(ring(molecule, "pyridine"), name="thienopyridine")
        .decide()
    )
