"""A pterin with an (aminobenzoyl)glutamic acid unit on a methyl group at position 6."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:37445",
    "folic acids",
    exact=True,
    scope="contains",
    within="pterins",
    screen="[#7]c1ccc(cc1)C(=O)NC(C(=O)O)CCC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has(CARBOXYLATE):
        return no("is a folate anion, or a salt of one")
    return (
        skeleton(molecule, "pteridine")
        .bearing("amino or imino group", "[#7]", at=2)
        .bearing("oxo or hydroxy group", "[OX1,OX2H1]", at=4)
        .bearing(
            "(glutamylcarbonyl)anilinomethyl group",
            "[CH2]~[#7]c1ccc(cc1)C(=O)NC(C(=O)O)CCC=O",
            at=6,
        )
        .decide()
    )
