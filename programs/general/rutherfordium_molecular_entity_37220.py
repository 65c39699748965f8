"""Contains rutherfordium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37220",
    "rutherfordium molecular entity",
    exact=True,
    scope="contains",
    within="titanium group molecular entity",
    screen="[#104]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Rf"], "rutherfordium")
