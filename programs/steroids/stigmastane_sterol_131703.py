"""A sterol with a stigmastane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_parent


@program("CHEBI:131703", "stigmastane sterol", exact=True, scope="contains", within="sterol")
def classify(molecule: Molecule) -> Verdict:
    return steroid_parent(molecule, "stigmastane")
