"""Consists of a halogen and oxygen alone, and is no oxoanion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import HALOGENS
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:37749",
    "halogen oxide",
    exact=True,
    scope="assembly",
    within=("inorganic oxide", "halogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return no("is an oxoanion")
    return made_of_verdict(molecule, "a halogen and oxygen", HALOGENS, ["O"])
