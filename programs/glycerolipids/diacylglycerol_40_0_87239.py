"""A diacylglycerol whose chains have in all 40 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:87239", "diacylglycerol 40:0", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "40:0")
