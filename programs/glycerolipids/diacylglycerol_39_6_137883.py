"""A diacylglycerol whose chains have in all 39 carbons and six C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:137883", "diacylglycerol 39:6", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "39:6")
