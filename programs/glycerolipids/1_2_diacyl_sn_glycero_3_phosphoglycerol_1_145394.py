"""Glycerol with acyl at sn-1, acyl at sn-2 and phosphoglycerol at sn-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:145394",
    "1,2-diacyl-sn-glycero-3-phosphoglycerol(1-)",
    exact=True,
    scope="is",
    within="phosphatidylglycerol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol", sn=True, charge=-1)
