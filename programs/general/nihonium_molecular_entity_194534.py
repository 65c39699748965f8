"""Contains nihonium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:194534",
    "nihonium molecular entity",
    exact=True,
    scope="contains",
    within="boron group molecular entity",
    screen="[#113]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Nh"], "nihonium")
