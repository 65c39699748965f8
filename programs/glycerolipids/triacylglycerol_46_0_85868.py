"""A triacylglycerol whose chains have in all 46 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:85868", "triacylglycerol 46:0", exact=True, scope="is", within="triglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "46:0")
