"""A compound with an unfused furanocoumarin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton

COUMARIN = "[#8]1~[#6;$(*=O)]~[#6]~[#6]~c2ccccc12"


@program(
    "CHEBI:24128",
    "furanocoumarin",
    exact=True,
    scope="contains",
    within="furochromene",
    screen=COUMARIN,
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "coumarin", COUMARIN, drawn=True)
        .fused_to(ring(molecule, "furan"), name="furanocoumarin")
        .unfused()
        .decide()
    )
