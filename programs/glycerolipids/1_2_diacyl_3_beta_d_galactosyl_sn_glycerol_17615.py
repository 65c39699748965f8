"""Glycerol with acyl at sn-1, acyl at sn-2 and beta-D-galactosyl at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17615",
    "1,2-diacyl-3-beta-D-galactosyl-sn-glycerol",
    exact=True,
    scope="is",
    within=("1-monohexosyl-2,3-diacylglycerol", "beta-D-galactopyranosyl diglyceride"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "beta-D-galactosyl", sn=True, charge=0)
