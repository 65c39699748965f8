"""A steroid with a secondary hydroxy group on the beta face of C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing

SECONDARY_HYDROXY = "[OX2H1][CX4;H1,$(C[#1])]"


@program(
    "CHEBI:36836", "3beta-hydroxy steroid", exact=True, scope="contains", within="3-hydroxy steroid"
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "secondary hydroxy group", SECONDARY_HYDROXY, 3, face="beta")
