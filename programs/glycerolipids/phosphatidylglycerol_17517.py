"""Glycerol with acyl at C-1, acyl at C-2 and phosphoglycerol-based at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17517",
    "phosphatidylglycerol",
    exact=True,
    scope="is",
    within=("glycerolipid", "glycerophosphoglycerols"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoglycerol-based", charge=0)
