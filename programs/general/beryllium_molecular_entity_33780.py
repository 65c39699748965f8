"""Contains beryllium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33780",
    "beryllium molecular entity",
    exact=True,
    scope="contains",
    within="alkaline earth molecular entity",
    screen="[#4]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Be"], "beryllium")
