"""Glycerol with acyl and hydroxy in either order, and phosphoglycerol at C-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:90454",
    "lysophosphatidylglycerol",
    exact=True,
    scope="is",
    within=("glycerolipid", "glycerophosphoglycerols"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoglycerol", unordered=2, charge=0)
