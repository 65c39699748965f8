"""Has a cinnamic acid unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:23252",
    "cinnamic acids",
    exact=True,
    scope="is",
    within=("alpha,beta-unsaturated monocarboxylic acid", "olefinic compound"),
    screen="C(=O)([OH])C=;!@Cc1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cinnamic acid unit", "C(=O)([OH])C=;!@Cc1ccccc1")
