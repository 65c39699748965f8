"""A 1-acylglycerol whose chains have in all 18 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:134131",
    "1-acylglycerol 18:2",
    exact=True,
    scope="is",
    within=("monoacylglycerol 18:2", "1-monoglyceride"),
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "18:2")
