"""Glycerol with an ether chain at C-1, oxo at C-2 and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:22335",
    "alkylglycerone phosphate",
    exact=True,
    scope="is",
    within="ether lipid",
    screen="COCC(=O)COP",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "oxo", "phosphate", charge=0)
