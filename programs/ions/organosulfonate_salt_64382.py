"""A salt with an organosulfonate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:64382",
    "organosulfonate salt",
    exact=True,
    scope="assembly",
    within=("organic salt", "organosulfur compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "an organosulfonate", "S([#6])(=O)(=O)[OD1]")
