"""Glycerol with acyl at C-1, acyl at C-2 and phosphoinositol-based at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:28874", "phosphatidylinositol", exact=True, scope="is", within="glycerophosphoinositol"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoinositol-based", charge=0)
