"""A compound with an unfused cyclopentapyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:38606",
    "cyclopentapyran",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyran")
        .fused_to(any_ring(molecule, "cyclopentane", 5), name="cyclopentapyran")
        .unfused()
        .decide()
    )
