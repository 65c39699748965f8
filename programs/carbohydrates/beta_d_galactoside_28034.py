"""A glycoside with a beta-D-galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:28034", "beta-D-galactoside", exact=True, scope="contains", within="D-galactoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "galactose", "D", "beta")
