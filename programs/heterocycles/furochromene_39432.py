"""A compound with an at least partly aromatic, unfused furochromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:39432",
    "furochromene",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .fused_to(ring(molecule, "furan"), name="furochromene")
        .partly_aromatic()
        .unfused()
        .decide()
    )
