"""Glycerol with acyl at sn-1, acyl at sn-2 and phosphoglycerol at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:60291",
    "L-alpha-phosphatidylglycerol",
    exact=True,
    scope="is",
    within="phosphatidylglycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol", sn=True, charge=0)
