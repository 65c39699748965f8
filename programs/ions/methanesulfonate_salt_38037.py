"""A salt with methanesulfonate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:38037",
    "methanesulfonate salt",
    exact=True,
    scope="assembly",
    within=("methanesulfonates", "organosulfonate salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "methanesulfonate", "S([CH3])(=O)(=O)[OD1]")
