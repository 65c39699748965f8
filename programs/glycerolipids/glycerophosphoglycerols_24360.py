"""Glycerol with any group at C-1, any group at C-2 and phosphoglycerol-based at C-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:24360",
    "glycerophosphoglycerols",
    exact=True,
    scope="is",
    screen="OCC(O)COP(=O)(O)OCC(O)CO",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", "phosphoglycerol-based", charge=0)
