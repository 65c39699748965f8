"""A compound with an unsaturated, unfused indole skeleton that has a carboxylic ester group or a
short chain with one.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:46939",
    "indolyl carboxylate ester",
    exact=True,
    scope="contains",
    within="indoles",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing(
            "carboxylic ester group or a short chain with one",
            "[$(C(=O)O[#6]),$([CX4]C(=O)O[#6]),$([#6][#6]C(=O)O[#6]),$([#6][#6][#6]C(=O)O[#6])]",
        )
        .decide()
    )
