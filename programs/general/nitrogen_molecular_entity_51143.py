"""Contains nitrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:51143",
    "nitrogen molecular entity",
    exact=True,
    scope="contains",
    within="pnictogen molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["N"], "nitrogen")
