"""Contains lawrencium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:37315",
    "lawrencium molecular entity",
    exact=True,
    scope="contains",
    within=("actinoid molecular entity", "d-block molecular entity"),
    screen="[#103]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Lr"], "lawrencium")
