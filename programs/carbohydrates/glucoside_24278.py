"""A glycoside with a glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:24278", "glucoside", exact=True, scope="contains", within="hexoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "glucose")
