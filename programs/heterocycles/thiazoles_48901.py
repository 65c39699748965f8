"""A compound with an unfused, unsaturated thiazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:48901",
    "thiazoles",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "azole"),
    screen=("[#16]1~[#6]~[#7]~[#6]~[#6]~1", "[#16]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiazole", 5, "N S")
        .unfused_but_for_macrocycles()
        .unsaturated()
        .decide()
    )
