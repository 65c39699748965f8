"""Contains krypton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36909",
    "krypton molecular entity",
    exact=True,
    scope="contains",
    within="noble gas molecular entity",
    screen="[#36]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Kr"], "krypton")
