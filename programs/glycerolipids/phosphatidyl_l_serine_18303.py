"""Glycerol with acyl at C-1, acyl at C-2 and phospho-L-serine at C-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:18303",
    "phosphatidyl-L-serine",
    exact=True,
    scope="is",
    within="acylglycerophosphoserine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phospho-L-serine", charge="uncharged")
