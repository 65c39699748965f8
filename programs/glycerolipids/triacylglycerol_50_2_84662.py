"""A triacylglycerol whose chains have in all 50 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:84662", "triacylglycerol 50:2", exact=True, scope="is", within="triglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "50:2")
