"""Consists of a pnictogen and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import PNICTOGENS
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:35881",
    "pnictogen hydride",
    exact=True,
    scope="assembly",
    within=("inorganic hydride", "pnictogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "a pnictogen and hydrogen", PNICTOGENS, ["H"])
