"""Contains neodymium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37280",
    "neodymium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#60]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Nd"], "neodymium")
