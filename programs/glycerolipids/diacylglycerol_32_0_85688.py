"""A diacylglycerol whose chains have in all 32 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:85688", "diacylglycerol 32:0", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "32:0")
