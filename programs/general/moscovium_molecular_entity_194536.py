"""Contains moscovium."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import element_verdict


@program(
    "CHEBI:194536",
    "moscovium molecular entity",
    exact=True,
    scope="contains",
    within="pnictogen molecular entity",
    screen="[#115]",
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, ["Mc"], "moscovium")
