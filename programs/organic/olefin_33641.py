"""Has a carbon-carbon double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33641", "olefin", exact=True, scope="is", within=("hydrocarbon", "olefinic compound")
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-carbon double bond", "C=C")
