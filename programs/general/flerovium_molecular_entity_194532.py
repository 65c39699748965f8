"""Contains flerovium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:194532",
    "flerovium molecular entity",
    exact=True,
    scope="contains",
    within="carbon group molecular entity",
    screen="[#114]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Fl"], "flerovium")
