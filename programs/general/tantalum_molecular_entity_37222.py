"""Contains tantalum."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37222",
    "tantalum molecular entity",
    exact=True,
    scope="contains",
    within="vanadium group molecular entity",
    screen="[#73]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ta"], "tantalum")
