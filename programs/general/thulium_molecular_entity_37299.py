"""Contains thulium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37299",
    "thulium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#69]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Tm"], "thulium")
