"""Glycerol with acyl at sn-1, acyl at sn-2 and phospho-(1'-sn-glycerol) at sn-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64961",
    "1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)",
    exact=True,
    scope="is",
    within="phosphatidylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phospho-(1'-sn-glycerol)", sn=True, charge=0)
