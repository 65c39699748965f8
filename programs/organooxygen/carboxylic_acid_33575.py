"""Has a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, group_verdict


@program(
    "CHEBI:33575",
    "carboxylic acid",
    exact=True,
    scope="contains",
    within=("carbon oxoacid", "organic acid", "carbonyl compound"),
    screen="C(=O)[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxy group", CARBOXY)
