"""A compound with a pyrroloindole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:48133",
    "pyrroloindole",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .partly_aromatic()
        .fused_to(ring(molecule, "pyrrole"), name="pyrroloindole")
        .decide()
    )
