"""Consists of phosphorus and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:35879",
    "phosphorus hydride",
    exact=True,
    scope="assembly",
    within=("phosphorus molecular entity", "pnictogen hydride"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "phosphorus and hydrogen", ["P"], ["H"])
