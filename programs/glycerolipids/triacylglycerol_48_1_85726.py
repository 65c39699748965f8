"""A triacylglycerol whose chains have in all 48 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:85726", "triacylglycerol 48:1", exact=True, scope="is", within="triglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "48:1")
