"""Consists of arsenic and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:35822",
    "arsenic hydride",
    exact=True,
    scope="assembly",
    within=("arsenic molecular entity", "pnictogen hydride"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "arsenic and hydrogen", ["As"], ["H"])
