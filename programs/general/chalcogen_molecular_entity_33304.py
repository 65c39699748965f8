"""Contains a chalcogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import CHALCOGENS, element_verdict


@program(
    "CHEBI:33304",
    "chalcogen molecular entity",
    exact=True,
    scope="contains",
    within="p-block molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, CHALCOGENS, "chalcogen")
