"""Glycerol with 18:0 acyl at sn-1, acyl at sn-2 and phospho-1D-myo-inositol at sn-3, with a
charge of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:65055",
    "1-octadecanoyl-2-acyl-sn-glycero-3-phospho-1D-myo-inositol(1-)",
    exact=True,
    scope="is",
    within="1-phosphatidyl-1D-myo-inositol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "n-18:0", "acyl", "phospho-1D-myo-inositol", sn=True, charge=-1)
