"""Glycerol with 16:0 acyl at sn-1, acyl at sn-2 and phospho-1D-myo-inositol at sn-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64890",
    "1-hexadecanoyl-2-acyl-sn-glycero-3-phospho-1D-myo-inositol",
    exact=True,
    scope="is",
    within="1-phosphatidyl-1D-myo-inositol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "n-16:0", "acyl", "phospho-1D-myo-inositol", sn=True, charge=0)
