"""A steroid with a formyl group on the alpha face of C-14."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:176902",
    "14alpha-formyl steroid",
    exact=True,
    scope="contains",
    within="14-formyl steroid",
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "formyl group", "[CH]=O", 14, face="alpha")
