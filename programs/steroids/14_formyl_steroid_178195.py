"""A steroid with a formyl group at C-14."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:178195", "14-formyl steroid", exact=True, scope="contains", within="steroid aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "formyl group", "[CH]=O", 14)
