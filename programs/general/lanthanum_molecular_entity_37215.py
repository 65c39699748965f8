"""Contains lanthanum."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37215",
    "lanthanum molecular entity",
    exact=True,
    scope="contains",
    within=("scandium group molecular entity", "lanthanoid molecular entity"),
    screen="[#57]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["La"], "lanthanum")
