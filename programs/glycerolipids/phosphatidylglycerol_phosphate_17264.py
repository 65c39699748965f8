"""Glycerol with acyl at C-1, acyl at C-2 and phosphoglycerol phosphate at C-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17264",
    "phosphatidylglycerol phosphate",
    exact=True,
    scope="is",
    within="phosphatidylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol phosphate", charge=0)
