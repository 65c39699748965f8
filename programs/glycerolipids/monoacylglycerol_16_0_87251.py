"""A monoacylglycerol whose chains have in all 16 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:87251", "monoacylglycerol 16:0", exact=True, scope="is", within="monoacylglycerol")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "16:0")
