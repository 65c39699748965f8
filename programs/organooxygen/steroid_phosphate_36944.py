"""A phosphoric ester of a hydroxy steroid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:36944", "steroid phosphate", exact=True, scope="contains", within="steroid ester")
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "phosphate group", "OP(=O)(O)O")
