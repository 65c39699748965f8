"""Contains terbium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37284",
    "terbium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#65]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Tb"], "terbium")
