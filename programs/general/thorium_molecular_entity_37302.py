"""Contains thorium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37302",
    "thorium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#90]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Th"], "thorium")
