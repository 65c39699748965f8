"""Glycerol with acyl at sn-1, acyl at sn-2 and phospho-1D-myo-inositol at sn-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:16749",
    "1-phosphatidyl-1D-myo-inositol",
    exact=True,
    scope="is",
    within="phosphatidylinositol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phospho-1D-myo-inositol", sn=True, charge=0)
