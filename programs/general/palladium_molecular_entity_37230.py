"""Contains palladium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37230",
    "palladium molecular entity",
    exact=True,
    scope="contains",
    within="nickel group molecular entity",
    screen="[#46]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Pd"], "palladium")
