"""A compound with an azulenofuran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:39433",
    "azulenofuran",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen="[#6]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "azulene", "C1CCC2CCCCCC12")
        .fused_to(ring(molecule, "furan"), name="azulenofuran")
        .decide()
    )
