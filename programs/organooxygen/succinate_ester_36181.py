"""Has a succinate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:36181",
    "succinate ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="C(=O)(O[#6])[CH2][CH2]C(=O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "succinate ester group", f"C(=O)(O{ORGANYL})[CH2][CH2]C(=O)O")
