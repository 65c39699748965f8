"""A steroid with a hydroxymethyl group at C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:145951", "4-hydroxymethylsteroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "hydroxymethyl group", "[CH2][OX2H]", 4)
