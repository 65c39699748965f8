"""A lysophosphatidylethanolamine whose chains have in all 18 carbons and three C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:145255",
    "lysophosphatidylethanolamine 18:3",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "18:3")
