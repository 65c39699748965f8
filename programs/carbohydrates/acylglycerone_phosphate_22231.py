"""Glycerol with acyl at C-1, oxo at C-2 and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:22231",
    "acylglycerone phosphate",
    exact=True,
    scope="is",
    screen="COCC(=O)COP",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "oxo", "phosphate", charge=0)
