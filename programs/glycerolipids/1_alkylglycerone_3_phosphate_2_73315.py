"""Glycerol with alkyl at C-1, oxo at C-2 and phosphate at C-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:73315",
    "1-alkylglycerone 3-phosphate(2-)",
    exact=True,
    scope="is",
    screen="COCC(=O)COP",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "oxo", "phosphate", charge=-2)
