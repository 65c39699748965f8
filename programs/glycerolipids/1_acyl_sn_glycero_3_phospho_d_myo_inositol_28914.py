"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phospho-1D-myo-inositol at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:28914",
    "1-acyl-sn-glycero-3-phospho-D-myo-inositol",
    exact=True,
    scope="is",
    within="1-acylglycerophosphoinositol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phospho-1D-myo-inositol", sn=True, charge=0)
