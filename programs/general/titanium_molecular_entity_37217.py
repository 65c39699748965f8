"""Contains titanium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37217",
    "titanium molecular entity",
    exact=True,
    scope="contains",
    within="titanium group molecular entity",
    screen="[#22]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ti"], "titanium")
