"""A salt with magnesium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict


@program(
    "CHEBI:33975",
    "magnesium salt",
    exact=True,
    scope="assembly",
    within=("magnesium molecular entity", "alkaline earth salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "magnesium", "[Mg]")
