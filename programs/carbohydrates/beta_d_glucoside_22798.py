"""A glycoside with a beta-D-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program(
    "CHEBI:22798",
    "beta-D-glucoside",
    exact=True,
    scope="contains",
    within=("D-glucoside", "beta-glucoside"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "glucose", "D", "beta")
