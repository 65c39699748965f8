"""A lysophosphatidylethanolamine whose chains have in all 20 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:132558",
    "lysophosphatidylethanolamine 20:2",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "20:2")
