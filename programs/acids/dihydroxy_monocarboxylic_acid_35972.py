"""Has two or more hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program(
    "CHEBI:35972",
    "dihydroxy monocarboxylic acid",
    exact=True,
    scope="is",
    within="hydroxy monocarboxylic acid",
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "hydroxy group", HYDROXY, or_more=True)
