"""Contains hydrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33608",
    "hydrogen molecular entity",
    exact=True,
    scope="assembly",
    within="s-block molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["H"], "hydrogen")
