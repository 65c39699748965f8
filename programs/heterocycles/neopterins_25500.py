"""A compound with a pteridine skeleton that has an amino or imino group at position 2, an oxo or
hydroxy group at position 4 and a 1,2,3-trioxygenated propyl group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25500",
    "neopterins",
    exact=True,
    scope="contains",
    within="pterins",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2.[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "pteridine")
        .bearing("amino or imino group", "[#7]", at=2)
        .bearing("oxo or hydroxy group", "[OX1,OX2H1]", at=4)
        .bearing("1,2,3-trioxygenated propyl group", "[CX4]([OX2])[CX4]([OX2])[CH2][OX2]")
        .decide()
    )
