"""A compound with an unfused piperidine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26151",
    "piperidines",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen="N1CCCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "piperidine", "N1CCCCC1", drawn=True).unfused().decide()
