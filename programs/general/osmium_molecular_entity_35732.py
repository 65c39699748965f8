"""Contains osmium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:35732",
    "osmium molecular entity",
    exact=True,
    scope="contains",
    within="iron group molecular entity",
    screen="[#76]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Os"], "osmium")
