"""Contains magnesium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:25108",
    "magnesium molecular entity",
    exact=True,
    scope="contains",
    within="alkaline earth molecular entity",
    screen="[#12]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Mg"], "magnesium")
