"""Contains copper."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:23377",
    "copper molecular entity",
    exact=True,
    scope="contains",
    within="copper group molecular entity",
    screen="[#29]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Cu"], "copper")
