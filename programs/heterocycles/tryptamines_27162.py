"""A compound with an unsaturated, unfused, aromatic indole skeleton that has a 2-aminoethyl group
at position 3.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:27162",
    "tryptamines",
    exact=True,
    scope="contains",
    within="indoles",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[CX4][CX4][#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .aromatic()
        .bearing("2-aminoethyl group", "[CX4][CX4][#7]", at=3)
        .decide()
    )
