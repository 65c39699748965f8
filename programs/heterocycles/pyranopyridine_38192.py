"""A compound with a pyranopyridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38192",
    "pyranopyridine",
    exact=True,
    scope="contains",
    within=("oxacycle", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine").fused_to(ring(molecule, "pyran"), name="pyranopyridine").decide()
    )
