"""A monoacylglycerol whose chains have in all 20 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:156118", "monoacylglycerol 20:4", exact=True, scope="is", within="monoacylglycerol")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "20:4")
