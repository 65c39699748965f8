"""Contains ruthenium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:35734",
    "ruthenium molecular entity",
    exact=True,
    scope="contains",
    within="iron group molecular entity",
    screen="[#44]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Ru"], "ruthenium")
