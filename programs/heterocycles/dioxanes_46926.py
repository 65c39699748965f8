"""A compound with a saturated dioxane ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:46926",
    "dioxanes",
    exact=True,
    scope="contains",
    within="oxacycle",
    screen=(
        "[#8]1~[#6]~[#6]~[#8]~[#6]~[#6]~1",
        "[#8]1~[#6]~[#8]~[#6]~[#6]~[#6]~1",
        "[#8]1~[#8]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "dioxane", 6, "O O").saturated().decide()
