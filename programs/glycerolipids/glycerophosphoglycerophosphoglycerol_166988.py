"""Glycerol with any group at C-1, any group at C-2 and phosphoglycerophosphoglycerol-based at
C-3, with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:166988",
    "glycerophosphoglycerophosphoglycerol",
    exact=True,
    scope="is",
    within="glycerophospholipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", "phosphoglycerophosphoglycerol-based", charge=0)
