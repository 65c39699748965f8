"""Glycerol with any group at C-1, any group at C-2 and phosphoglycerophosphoglycerol-based at
C-3, with a charge of 2-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:76529",
    "glycerophosphoglycerophosphoglycerol(2-)",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", "phosphoglycerophosphoglycerol-based", charge=-2)
