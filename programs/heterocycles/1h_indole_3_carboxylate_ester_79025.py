"""A compound with an unsaturated, unfused, aromatic indole skeleton that has a carboxylic ester
group at position 3.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:79025",
    "1H-indole-3-carboxylate ester",
    exact=True,
    scope="contains",
    within="indolyl carboxylate ester",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[CX3](=O)[OX2][#6;!$(C=O)]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .aromatic()
        .bearing("carboxylic ester group", "[CX3](=O)[OX2][#6;!$(C=O)]", at=3)
        .decide()
    )
