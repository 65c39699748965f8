"""A triacylglycerol whose chains have in all 38 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:136347", "triacylglycerol 38:0", exact=True, scope="is", within="triglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "38:0")
