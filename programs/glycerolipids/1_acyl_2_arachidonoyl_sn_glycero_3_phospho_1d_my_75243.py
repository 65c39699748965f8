"""Glycerol with acyl at sn-1, 20:4(5Z,8Z,11Z,14Z) acyl at sn-2 and phospho-1D-myo-inositol at
sn-3, with a charge of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:75243",
    "1-acyl-2-arachidonoyl-sn-glycero-3-phospho-1D-myo-inositol(1-)",
    exact=True,
    scope="is",
    within="1-phosphatidyl-1D-myo-inositol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "20:4(5Z,8Z,11Z,14Z)", "phospho-1D-myo-inositol", sn=True, charge=-1
    )
