"""A steroid with a stigmastane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_parent


@program("CHEBI:131702", "stigmastane derivative", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_parent(molecule, "stigmastane")
