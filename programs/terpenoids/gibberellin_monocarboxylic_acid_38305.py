"""A gibberellin with exactly one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, count_verdict


@program(
    "CHEBI:38305",
    "gibberellin monocarboxylic acid",
    exact=True,
    scope="contains",
    within="gibberellin",
)
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 1, "carboxy group", CARBOXY)
