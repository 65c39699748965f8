"""A compound with an unfused, unsaturated tetrazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:35689",
    "tetrazoles",
    exact=True,
    scope="contains",
    within="azole",
    screen="[#7]1~[#7]~[#7]~[#7]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "tetrazole", 5, "N N N N")
        .unfused_but_for_macrocycles()
        .unsaturated()
        .decide()
    )
