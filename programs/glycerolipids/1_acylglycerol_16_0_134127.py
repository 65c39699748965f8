"""A 1-acylglycerol whose chains have in all 16 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:134127", "1-acylglycerol 16:0", exact=True, scope="is", within="1-monoglyceride")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "16:0")
