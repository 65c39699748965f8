"""Glycerol with an ether chain at C-1, acyl at C-2 and acyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:36727",
    "1-alkyl-2,3-diacylglycerol",
    exact=True,
    scope="is",
    within="alkyldiacylglyceride",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "acyl", charge=0)
