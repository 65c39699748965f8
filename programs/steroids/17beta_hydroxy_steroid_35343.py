"""A steroid with a hydroxy group on the beta face of C-17."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:35343",
    "17beta-hydroxy steroid",
    exact=True,
    scope="contains",
    within="17-hydroxy steroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxy group", HYDROXY, 17, face="beta")
