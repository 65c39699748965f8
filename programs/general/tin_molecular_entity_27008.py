"""Contains tin."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:27008",
    "tin molecular entity",
    exact=True,
    scope="contains",
    within="carbon group molecular entity",
    screen="[#50]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Sn"], "tin")
