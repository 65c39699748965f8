"""Has a carboxylic ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import CARBOXYLIC_ESTER, group_verdict


@program(
    "CHEBI:33308",
    "carboxylic ester",
    exact=True,
    scope="contains",
    within=("ester", "carbonyl compound"),
    screen="[#6](=O)[#8X2][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxylic ester group", CARBOXYLIC_ESTER)
