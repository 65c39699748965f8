"""Contains a pnictogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import PNICTOGENS, element_verdict


@program(
    "CHEBI:33302",
    "pnictogen molecular entity",
    exact=True,
    scope="contains",
    within="p-block molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, PNICTOGENS, "pnictogen")
