"""Contains niobium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37221",
    "niobium molecular entity",
    exact=True,
    scope="contains",
    within="vanadium group molecular entity",
    screen="[#41]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Nb"], "niobium")
