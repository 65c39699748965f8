"""A salt with potassium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict


@program(
    "CHEBI:26218",
    "potassium salt",
    exact=True,
    scope="assembly",
    within=("potassium molecular entity", "alkali metal salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "potassium", "[K]")
