"""Contains plutonium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37306",
    "plutonium molecular entity",
    exact=True,
    scope="contains",
    within="actinoid molecular entity",
    screen="[#94]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pu"], "plutonium")
