"""A compound with an unfused piperazine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26144",
    "piperazines",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen="N1CCNCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "piperazine", "N1CCNCC1", drawn=True).unfused().decide()
