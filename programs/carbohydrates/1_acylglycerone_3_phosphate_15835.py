"""Glycerol with acyl at C-1, oxo at C-2 and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:15835",
    "1-acylglycerone 3-phosphate",
    exact=True,
    scope="is",
    within="acylglycerone phosphate",
    screen="COCC(=O)COP",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "oxo", "phosphate", charge=0)
