"""A steroid with a hydroxymethyl group on the beta face of C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:145945",
    "4beta-hydroxymethyl steroid",
    exact=True,
    scope="contains",
    within="4-hydroxymethylsteroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxymethyl group", "[CH2][OX2H]", 4, face="beta")
