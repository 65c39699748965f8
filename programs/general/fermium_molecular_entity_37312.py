"""Contains fermium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37312",
    "fermium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#100]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Fm"], "fermium")
