"""The anion of a 7-aminocephem-4-carboxylic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import drawn_skeleton

CORE = "S1CC=C(C(=O)[O-])N2C(=O)C([#7])C12"


@program(
    "CHEBI:52440",
    "cephalosporin carboxylic acid anion",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
    screen=CORE,
)
def classify(molecule: Molecule) -> Verdict:
    return drawn_skeleton(molecule, "7-aminocephem-4-carboxylate skeleton", CORE)
