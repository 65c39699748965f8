"""Contains oganesson."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:194542",
    "oganesson molecular entity",
    exact=True,
    scope="contains",
    within="noble gas molecular entity",
    screen="[#118]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Og"], "oganesson")
