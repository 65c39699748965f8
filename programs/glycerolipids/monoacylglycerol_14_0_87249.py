"""A monoacylglycerol whose chains have in all 14 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program("CHEBI:87249", "monoacylglycerol 14:0", exact=True, scope="is", within="monoacylglycerol")
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "14:0")
