"""A steroid with a hydroxymethyl group on the alpha face of C-14."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:176901", "14alpha-hydroxymethyl steroid", exact=True, scope="contains", within="steroid"
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxymethyl group", "[CH2][OX2H]", 14, face="alpha")
