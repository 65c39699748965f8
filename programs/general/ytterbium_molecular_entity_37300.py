"""Contains ytterbium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37300",
    "ytterbium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#70]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Yb"], "ytterbium")
