"""A lysophosphatidylethanolamine whose chains have in all 20 carbons and five C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:132559",
    "lysophosphatidylethanolamine 20:5",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "20:5")
