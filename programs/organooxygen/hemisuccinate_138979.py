"""Has a succinic acid unit with one carboxy group esterified and the other free."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:138979",
    "hemisuccinate",
    exact=True,
    scope="contains",
    within=("succinate ester", "carboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hemisuccinate group", f"C(=O)(O{ORGANYL})[CH2][CH2]C(=O)[OH]")
