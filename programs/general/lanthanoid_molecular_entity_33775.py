"""Contains a lanthanoid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import LANTHANOIDS, element_verdict


@program(
    "CHEBI:33775",
    "lanthanoid molecular entity",
    exact=True,
    scope="contains",
    within="f-block molecular entity",
    screen="[#57,#58,#59,#60,#61,#62,#63,#64,#65,#66,#67,#68,#69,#70,#71]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, LANTHANOIDS, "lanthanoid")
