"""Consists of sulfur and oxygen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:48154",
    "sulfur oxide",
    exact=True,
    scope="assembly",
    within=("sulfur molecular entity", "inorganic oxide"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "sulfur and oxygen", ["S"], ["O"])
