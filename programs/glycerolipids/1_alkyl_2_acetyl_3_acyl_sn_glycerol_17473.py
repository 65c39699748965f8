"""Glycerol with alkyl at sn-1, 2:0 acyl at sn-2 and acyl at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17473",
    "1-alkyl-2-acetyl-3-acyl-sn-glycerol",
    exact=True,
    scope="is",
    within="1-alkyl-2,3-diacylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "2:0", "acyl", sn=True, charge=0)
