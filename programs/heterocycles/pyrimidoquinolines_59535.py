"""A compound with an at least partly aromatic, unfused pyrimidoquinoline skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:59535",
    "pyrimidoquinolines",
    exact=True,
    scope="contains",
    within=("organic heteropolycyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .fused_to(ring(molecule, "pyrimidine"), name="pyrimidoquinoline")
        .partly_aromatic()
        .unfused()
        .decide()
    )
