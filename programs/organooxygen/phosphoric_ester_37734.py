"""Has a phosphate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import PHOSPHORIC_ESTER, group_verdict


@program(
    "CHEBI:37734",
    "phosphoric ester",
    exact=True,
    scope="contains",
    within=("phosphorus oxoacid derivative", "ester"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phosphate ester group", PHOSPHORIC_ESTER)
