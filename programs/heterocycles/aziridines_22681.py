"""A compound with an unfused, saturated aziridine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:22681",
    "aziridines",
    exact=True,
    scope="contains",
    within=("organic heteromonocyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "aziridine", "N1CC1").unfused().saturated().decide()
