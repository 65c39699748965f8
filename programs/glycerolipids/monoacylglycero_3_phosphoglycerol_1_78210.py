"""Glycerol with acyl and hydroxy in either order, and phosphoglycerol at C-3, with a charge of
1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78210",
    "monoacylglycero-3-phosphoglycerol(1-)",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoglycerol", unordered=2, charge=-1)
