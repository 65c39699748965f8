"""A 1-acylglycerol whose chains have in all 20 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:134133", "1-acylglycerol 20:4", exact=True, scope="is", within="1-monoglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "20:4")
