"""A steroid with a hydroxymethyl group on the alpha face of C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:145944",
    "4alpha-hydroxymethyl steroid",
    exact=True,
    scope="contains",
    within="4-hydroxymethylsteroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxymethyl group", "[CH2][OX2H]", 4, face="alpha")
