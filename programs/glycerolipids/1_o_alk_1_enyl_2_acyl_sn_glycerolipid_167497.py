"""Glycerol with an alk-1-enyl ether at sn-1, acyl at sn-2, and hydroxy or a phosphate ester at
sn-3.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:167497",
    "1-O-(alk-1-enyl)-2-acyl-sn-glycerolipid",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkenyl", "acyl", "H|phosphate-based", sn=True)
