"""A compound with a xanthene skeleton that has an oxygen or nitrogen substituent at each of
positions 3 and 6 and a carbon substituent at position 9.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:37929",
    "xanthene dye",
    exact=False,
    scope="contains",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2.[#7,#8]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "xanthene")
        .bearing("oxygen or nitrogen substituent", "[#7,#8]", at=(3, 6))
        .bearing("carbon substituent", "[#6]", at=9)
        .decide()
    )
