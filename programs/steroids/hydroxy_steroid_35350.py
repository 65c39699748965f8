"""A steroid with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:35350",
    "hydroxy steroid",
    exact=True,
    scope="contains",
    within="steroid",
    screen="[OX2H]",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxy group", HYDROXY)
