"""Contains hafnium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37219",
    "hafnium molecular entity",
    exact=True,
    scope="contains",
    within="titanium group molecular entity",
    screen="[#72]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Hf"], "hafnium")
