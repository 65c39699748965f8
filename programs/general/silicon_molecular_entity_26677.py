"""Contains silicon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:26677",
    "silicon molecular entity",
    exact=True,
    scope="contains",
    within="carbon group molecular entity",
    screen="[#14]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Si"], "silicon")
