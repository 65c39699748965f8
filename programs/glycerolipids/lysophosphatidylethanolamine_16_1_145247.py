"""A lysophosphatidylethanolamine whose chains have in all 16 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:145247",
    "lysophosphatidylethanolamine 16:1",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "16:1")
