"""A steroid with a 2-pyranon-5-yl group at C-17."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:83967", "bufadienolides", exact=True, scope="contains", within="steroid lactone")
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "2-pyranone ring", "c1ccc(=O)oc1", 17)
