"""A compound with a partly aromatic xanthene skeleton that has an oxo group at position 9."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51149",
    "xanthones",
    exact=True,
    scope="contains",
    within="xanthenes",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "xanthene")
        .partly_aromatic()
        .bearing("oxo group", "[OX1;$(O=*)]", at=9)
        .decide()
    )
