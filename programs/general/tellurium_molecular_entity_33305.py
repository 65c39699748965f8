"""Contains tellurium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33305",
    "tellurium molecular entity",
    exact=True,
    scope="contains",
    within="chalcogen molecular entity",
    screen="[#52]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Te"], "tellurium")
