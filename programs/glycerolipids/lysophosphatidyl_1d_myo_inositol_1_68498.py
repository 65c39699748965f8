"""Glycerol with acyl and hydroxy in either order, and phospho-1D-myo-inositol at C-3, with a
charge of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:68498",
    "lysophosphatidyl-1D-myo-inositol(1-)",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phospho-1-inositol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phospho-1D-myo-inositol", unordered=2, charge=-1)
