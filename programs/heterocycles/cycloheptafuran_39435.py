"""A compound with a cycloheptafuran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:39435",
    "cycloheptafuran",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "furan")
        .fused_to(any_ring(molecule, "cycloheptane", 7), name="cycloheptafuran")
        .decide()
    )
