"""Has iodine in a ring with carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:52702",
    "organoiodine heterocyclic compound",
    exact=True,
    scope="contains",
    within=("organic heterocyclic compound", "organoiodine compound"),
    screen="[#53;R]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ring iodine atom| bonded to carbon", "[#53;R]@[#6]")
