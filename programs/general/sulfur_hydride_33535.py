"""Consists of sulfur and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:33535",
    "sulfur hydride",
    exact=True,
    scope="assembly",
    within=("sulfur molecular entity", "chalcogen hydride"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "sulfur and hydrogen", ["S"], ["H"])
