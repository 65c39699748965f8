"""A compound with an unsaturated, unfused indole skeleton that has a carboxymethyl group,
substituted or not, at position 3; an oxo group counts as a substituent.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24803",
    "indole-3-acetic acids",
    exact=True,
    scope="contains",
    within="indolyl carboxylic acid",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing("acetic acid side chain", "[C;X4,$(C=O)]C(=O)[OH]", at=3)
        .decide()
    )
