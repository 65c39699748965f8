"""Glycerol with acyl at C-1, acyl at C-2 and alpha-D-glucosyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:67149",
    "alpha-D-Glc-(1->3')-1,2-diacylglycerol",
    exact=True,
    scope="is",
    within="glycoglycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "alpha-D-glucosyl", charge=0)
