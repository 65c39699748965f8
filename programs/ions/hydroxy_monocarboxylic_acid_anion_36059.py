"""Has a hydroxy group as well as a carboxylate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, group_verdict


@program(
    "CHEBI:36059",
    "hydroxy monocarboxylic acid anion",
    exact=True,
    scope="is",
    within="monocarboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| as well as a carboxylate group", HYDROXY)
