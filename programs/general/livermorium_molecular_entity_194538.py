"""Contains livermorium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:194538",
    "livermorium molecular entity",
    exact=True,
    scope="contains",
    within="chalcogen molecular entity",
    screen="[#116]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Lv"], "livermorium")
