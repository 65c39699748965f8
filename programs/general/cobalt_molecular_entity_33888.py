"""Contains cobalt."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33888",
    "cobalt molecular entity",
    exact=True,
    scope="contains",
    within="cobalt group molecular entity",
    screen="[#27]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Co"], "cobalt")
