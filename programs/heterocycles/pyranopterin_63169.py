"""A compound with a pyranopterin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:63169",
    "pyranopterin",
    exact=True,
    scope="contains",
    within=("oxacycle", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "pteridine")
        .fused_to(ring(molecule, "pyran"), name="pyranopterin")
        .decide()
    )
