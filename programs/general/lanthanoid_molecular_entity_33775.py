"""Contains a lanthanoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.elements import LANTHANOIDS, element_verdict


@program(
    "CHEBI:33775",
    "lanthanoid molecular entity",
    exact=True,
    scope="contains",
    within="f-block molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, LANTHANOIDS, "lanthanoid")
