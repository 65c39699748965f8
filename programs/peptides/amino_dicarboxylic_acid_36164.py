"""An amino acid with two carboxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, count_verdict


@program("CHEBI:36164", "amino dicarboxylic acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "carboxy group", CARBOXY)
