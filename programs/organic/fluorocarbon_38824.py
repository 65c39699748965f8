"""Consists of carbon and fluorine alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:38824",
    "fluorocarbon",
    exact=True,
    scope="is",
    within=("organofluorine compound", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "carbon and fluorine", ["C"], ["F"])
