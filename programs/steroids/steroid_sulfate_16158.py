"""A sulfuric ester of a hydroxy steroid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:16158",
    "steroid sulfate",
    exact=True,
    scope="contains",
    within=("steroid ester", "organic sulfate"),
)
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "sulfate group", "OS(=O)(=O)O")
