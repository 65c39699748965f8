"""A glycoside with a xylose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:27350", "xyloside", exact=True, scope="contains", within="pentoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "xylose")
