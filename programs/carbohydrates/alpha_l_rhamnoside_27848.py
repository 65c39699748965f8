"""A glycoside with an alpha-L-rhamnose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:27848", "alpha-L-rhamnoside", exact=True, scope="contains", within="rhamnoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "rhamnose", "L", "alpha")
