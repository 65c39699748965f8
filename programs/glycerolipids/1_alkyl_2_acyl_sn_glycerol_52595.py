"""Glycerol with alkyl at sn-1, acyl at sn-2 and hydroxy at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:52595",
    "1-alkyl-2-acyl-sn-glycerol",
    exact=True,
    scope="is",
    within=("1-alkyl-2-acylglycerol", "glyceride"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkyl", "acyl", "H", sn=True, charge=0)
