"""Consists of nitrogen and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:35106",
    "nitrogen hydride",
    exact=True,
    scope="assembly",
    within=("nitrogen molecular entity", "pnictogen hydride"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "nitrogen and hydrogen", ["N"], ["H"])
