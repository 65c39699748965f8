"""Glycerol with acyl at C-1, acyl at C-2 and 18:2(9Z,12Z) acyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:228231",
    "1,2-diacyl-3-linoleoylglycerol",
    exact=True,
    scope="is",
    within="linoleoyl containing 1,2,3-triacyl-sn-glycerol",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "18:2(9Z,12Z)", charge=0)
