"""A glycoside with a galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:24163", "galactoside", exact=True, scope="contains", within="hexoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "galactose")
