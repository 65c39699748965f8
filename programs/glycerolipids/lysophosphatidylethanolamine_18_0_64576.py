"""A lysophosphatidylethanolamine whose chains have in all 18 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:64576",
    "lysophosphatidylethanolamine 18:0",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "18:0")
