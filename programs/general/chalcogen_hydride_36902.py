"""Consists of a chalcogen and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import CHALCOGENS
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:36902",
    "chalcogen hydride",
    exact=True,
    scope="assembly",
    within=("inorganic hydride", "chalcogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "a chalcogen and hydrogen", CHALCOGENS, ["H"])
