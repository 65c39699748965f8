"""Glycerol with alpha-D-galactosyl at sn-1, acyl at sn-2 and acyl at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:63763",
    "2,3-diacyl-1-alpha-D-galactosyl-sn-glycerol",
    exact=True,
    scope="is",
    within="galactoglycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alpha-D-galactosyl", "acyl", "acyl", sn=True, charge=0)
