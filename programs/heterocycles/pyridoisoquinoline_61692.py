"""A compound with an at least partly aromatic, unfused pyridoisoquinoline skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:61692",
    "pyridoisoquinoline",
    exact=True,
    scope="contains",
    within="organic heterotricyclic compound",
    screen="[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "isoquinoline")
        .fused_to(ring(molecule, "pyridine"), name="pyridoisoquinoline")
        .partly_aromatic()
        .unfused()
        .decide()
    )
