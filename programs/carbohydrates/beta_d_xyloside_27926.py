"""A glycoside with a beta-D-xylose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:27926", "beta-D-xyloside", exact=True, scope="contains", within="xyloside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "xylose", "D", "beta")
