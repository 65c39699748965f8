"""A compound with a furopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:74927",
    "furopyran",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "furan").fused_to(ring(molecule, "pyran"), name="furopyran").decide()
