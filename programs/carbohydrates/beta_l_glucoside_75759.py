"""A glycoside with a beta-L-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program(
    "CHEBI:75759",
    "beta-L-glucoside",
    exact=True,
    scope="contains",
    within=("L-glucoside", "beta-glucoside"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "glucose", "L", "beta")
