"""A salt with calcium as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict


@program(
    "CHEBI:35156",
    "calcium salt",
    exact=True,
    scope="assembly",
    within=("calcium molecular entity", "alkaline earth salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "calcium", "[Ca]")
