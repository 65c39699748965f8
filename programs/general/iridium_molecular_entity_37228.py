"""Contains iridium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37228",
    "iridium molecular entity",
    exact=True,
    scope="contains",
    within="cobalt group molecular entity",
    screen="[#77]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ir"], "iridium")
