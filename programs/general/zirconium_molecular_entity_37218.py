"""Contains zirconium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37218",
    "zirconium molecular entity",
    exact=True,
    scope="contains",
    within="titanium group molecular entity",
    screen="[#40]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Zr"], "zirconium")
