"""Glycerol with acyl at sn-1, acyl at sn-2 and phospho-(1'-sn-glycerol) at sn-3, with a charge
of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64716",
    "1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphoglycerol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phospho-(1'-sn-glycerol)", sn=True, charge=-1)
