"""A compound with an at least partly aromatic, unfused pyranochromane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:74632",
    "pyranochromane",
    exact=True,
    scope="contains",
    within=("cyclic ether", "organic heterotricyclic compound"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .fused_to(ring(molecule, "pyran"), name="pyranochromane")
        .partly_aromatic()
        .unfused()
        .decide()
    )
