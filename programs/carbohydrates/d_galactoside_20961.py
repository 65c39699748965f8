"""A glycoside with a D-galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:20961", "D-galactoside", exact=True, scope="contains", within="galactoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "galactose", "D")
