"""Glycerol with acyl at sn-1 and sn-2 and alpha-D-galactosyl at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:63751",
    "1,2-diacyl-3-alpha-D-galactosyl-sn-glycerol",
    exact=True,
    scope="is",
    within="galactoglycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "alpha-D-galactosyl", sn=True, charge=0)
