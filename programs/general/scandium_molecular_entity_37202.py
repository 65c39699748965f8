"""Contains scandium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37202",
    "scandium molecular entity",
    exact=True,
    scope="contains",
    within="scandium group molecular entity",
    screen="[#21]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Sc"], "scandium")
