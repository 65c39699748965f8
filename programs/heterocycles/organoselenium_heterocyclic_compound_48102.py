"""Has selenium in a ring with carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:48102",
    "organoselenium heterocyclic compound",
    exact=True,
    scope="contains",
    within=("organic heterocyclic compound", "organoselenium compound"),
    screen="[#34;R]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ring selenium atom| bonded to carbon", "[#34;R]@[#6]")
