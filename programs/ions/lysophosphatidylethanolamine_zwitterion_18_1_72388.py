"""A lysophosphatidylethanolamine whose chains have in all 18 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:72388",
    "lysophosphatidylethanolamine zwitterion 18:1",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "18:1")
