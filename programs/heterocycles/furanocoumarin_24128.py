"""A compound with an unfused furanocoumarin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:24128",
    "furanocoumarin",
    exact=True,
    scope="contains",
    within="furochromene",
    screen="[#8]1~[#6;$(*=O)]~[#6]~[#6]~c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "coumarin", "[#8]1~[#6;$(*=O)]~[#6]~[#6]~c2ccccc12", drawn=True)
        .fused_to(ring(molecule, "furan"), name="furanocoumarin")
        .unfused()
        .decide()
    )
