"""A compound with a pteridine skeleton that has an amino or imino group at position 2 and an oxo
or hydroxy group at position 4.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26375",
    "pterins",
    exact=True,
    scope="contains",
    within="pteridines",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2.[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "pteridine")
        .bearing("amino or imino group", "[#7]", at=2)
        .bearing("oxo or hydroxy group", "[OX1,OX2H1]", at=4)
        .decide()
    )
