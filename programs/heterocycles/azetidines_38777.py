"""A compound with an unfused azetidine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38777",
    "azetidines",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen="N1CCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "azetidine", "N1CCC1", drawn=True).unfused().decide()
