"""Glycerol with alkyl at C-1, oxo at C-2 and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17197",
    "1-alkylglycerone 3-phosphate",
    exact=True,
    scope="is",
    within="alkylglycerone phosphate",
    screen="COCC(=O)COP",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "oxo", "phosphate", charge=0)
