"""A compound with an unfused, unsaturated pyridine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26421",
    "pyridines",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyridine").unfused().unsaturated().decide()
