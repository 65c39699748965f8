"""A glycoside with a beta-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:60980", "beta-glucoside", exact=True, scope="contains", within="glucoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "glucose", anomer="beta")
