"""Has a carbon-carbon double bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import OLEFIN, group_verdict


@program(
    "CHEBI:78840",
    "olefinic compound",
    exact=True,
    scope="contains",
    within="organic molecular entity",
    screen="[#6]=[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-carbon double bond", OLEFIN)
