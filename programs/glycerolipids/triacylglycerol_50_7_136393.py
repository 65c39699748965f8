"""A triacylglycerol whose chains have in all 50 carbons and seven C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:136393", "triacylglycerol 50:7", exact=True, scope="is", within="triglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "50:7")
