"""A steroid with a formyl group on the beta face of C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:145955", "4beta-formyl steroid", exact=True, scope="contains", within="4-formyl steroid"
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "formyl group", "[CH]=O", 4, face="beta")
