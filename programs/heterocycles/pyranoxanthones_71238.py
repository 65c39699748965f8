"""A compound with an at least partly aromatic pyranoxanthone skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:71238",
    "pyranoxanthones",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "xanthene")
        .bearing("oxo group", "[OX1;$(O=*)]", at=9)
        .fused_to(ring(molecule, "pyran"), name="pyranoxanthone")
        .partly_aromatic()
        .decide()
    )
