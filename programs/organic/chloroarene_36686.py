"""Has a chlorine atom on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36686", "chloroarene", exact=True, scope="is", within=("haloarene", "chlorohydrocarbon")
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "chlorine atom| on an aromatic ring", "Clc")
