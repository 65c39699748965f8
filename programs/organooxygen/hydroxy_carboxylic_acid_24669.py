"""Has a hydroxy group as well as a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, group_verdict


@program(
    "CHEBI:24669",
    "hydroxy carboxylic acid",
    exact=True,
    scope="contains",
    within=("carboxylic acid", "organic hydroxy compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| as well as a carboxy group", HYDROXY)
