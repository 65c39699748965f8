"""A glycoside with an alpha-D-galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:46953", "alpha-D-galactoside", exact=True, scope="contains", within="D-galactoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "galactose", "D", "alpha")
