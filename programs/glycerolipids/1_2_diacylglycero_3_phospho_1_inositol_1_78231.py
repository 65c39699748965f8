"""Glycerol with acyl at C-1, acyl at C-2 and phosphoinositol at C-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78231",
    "1,2-diacylglycero-3-phospho-1-inositol(1-)",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoinositol", charge=-1)
