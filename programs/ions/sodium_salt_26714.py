"""A salt with sodium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict


@program(
    "CHEBI:26714",
    "sodium salt",
    exact=True,
    scope="assembly",
    within=("sodium molecular entity", "alkali metal salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "sodium", "[Na]")
