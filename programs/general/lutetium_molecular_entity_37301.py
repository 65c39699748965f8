"""Contains lutetium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37301",
    "lutetium molecular entity",
    exact=True,
    scope="contains",
    within=("lanthanoid molecular entity", "d-block molecular entity"),
    screen="[#71]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Lu"], "lutetium")
