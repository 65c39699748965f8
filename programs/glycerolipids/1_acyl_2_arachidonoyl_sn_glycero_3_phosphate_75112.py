"""Glycerol with acyl at sn-1, 20:4(5Z,8Z,11Z,14Z) acyl at sn-2 and phosphate at sn-3, with no
net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:75112",
    "1-acyl-2-arachidonoyl-sn-glycero-3-phosphate",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycerol 3-phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "20:4(5Z,8Z,11Z,14Z)", "phosphate", sn=True, charge=0)
