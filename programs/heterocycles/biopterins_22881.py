"""A compound with a pteridine skeleton that has an amino or imino group at position 2, an oxo or
hydroxy group at position 4 and a 1,2-dioxygenated propyl group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22881",
    "biopterins",
    exact=True,
    scope="contains",
    within="pterins",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "pteridine")
        .bearing("amino or imino group", "[#7]", at=2)
        .bearing("oxo or hydroxy group", "[OX1,OX2H1]", at=4)
        .bearing("1,2-dioxygenated propyl group", "C(~[OX1,OX2])C(~[OX1,OX2])[CX4;H3,$([CH2]O)]")
        .decide()
    )
