"""Contains gadolinium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:35729",
    "gadolinium molecular entity",
    exact=True,
    scope="contains",
    within="lanthanoid molecular entity",
    screen="[#64]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Gd"], "gadolinium")
