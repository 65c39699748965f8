"""Contains helium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:33679",
    "helium molecular entity",
    exact=True,
    scope="contains",
    within=("noble gas molecular entity", "s-block molecular entity"),
    screen="[#2]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["He"], "helium")
