"""A compound with an at least partly aromatic, unfused dibenzodioxine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23825",
    "dibenzodioxine",
    exact=True,
    scope="contains",
    within="organic heterotricyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#8]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzodioxine", "C1CCCC2OC3CCCCC3OC12")
        .partly_aromatic()
        .unfused()
        .decide()
    )
