"""Contains antimony."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:36919",
    "antimony molecular entity",
    exact=True,
    scope="contains",
    within="pnictogen molecular entity",
    screen="[#51]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Sb"], "antimony")
