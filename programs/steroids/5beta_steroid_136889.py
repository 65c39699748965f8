"""A steroid whose hydrogen or group at C-5 is on the beta face."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_fusion


@program("CHEBI:136889", "5beta steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_fusion(molecule, 5, "beta")
