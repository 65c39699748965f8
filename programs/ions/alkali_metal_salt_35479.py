"""A salt with an alkali metal as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict


@program(
    "CHEBI:35479",
    "alkali metal salt",
    exact=True,
    scope="assembly",
    within=("salt", "alkali metal molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "an alkali metal", "[Li,Na,K,Rb,Cs,Fr]")
