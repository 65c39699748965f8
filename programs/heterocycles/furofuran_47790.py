"""A compound with an unfused furofuran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:47790",
    "furofuran",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "furan")
        .fused_to(ring(molecule, "furan"), name="furofuran")
        .unfused()
        .decide()
    )
