"""A diacylglycerol whose chains have in all 34 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:85693", "diacylglycerol 34:2", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "34:2")
