"""A diacylglycerol whose chains have in all 40 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:87222", "diacylglycerol 40:4", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "40:4")
