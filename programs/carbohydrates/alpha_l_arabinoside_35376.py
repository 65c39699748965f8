"""A glycoside with an alpha-L-arabinose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:35376", "alpha-L-arabinoside", exact=True, scope="contains", within="pentoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "arabinose", "L", "alpha")
