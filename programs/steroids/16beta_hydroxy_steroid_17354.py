"""A steroid with a hydroxy group on the beta face of C-16."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:17354",
    "16beta-hydroxy steroid",
    exact=True,
    scope="contains",
    within="16-hydroxy steroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxy group", HYDROXY, 16, face="beta")
