"""Contains francium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37129",
    "francium molecular entity",
    exact=True,
    scope="contains",
    within="alkali metal molecular entity",
    screen="[#87]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Fr"], "francium")
