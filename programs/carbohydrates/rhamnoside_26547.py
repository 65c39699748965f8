"""A glycoside with a rhamnose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:26547", "rhamnoside", exact=True, scope="contains", within="deoxy hexoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "rhamnose")
