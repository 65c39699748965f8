"""Has a hydroxy group on carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, group_verdict


@program(
    "CHEBI:33822",
    "organic hydroxy compound",
    exact=True,
    scope="contains",
    within=("hydroxides", "organic molecular entity"),
    screen="[OX2H1][#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| on carbon", HYDROXY)
