"""A compound with an unfused, unsaturated triazine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:38102",
    "triazines",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen=(
        "[#7]1~[#6]~[#7]~[#6]~[#7]~[#6]~1",
        "[#7]1~[#7]~[#6]~[#7]~[#6]~[#6]~1",
        "[#7]1~[#7]~[#7]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return any_ring(molecule, "triazine", 6, "N N N").unfused().unsaturated().decide()
