"""Glycerol with acyl and hydroxy in either order, and phospho-L-serine at C-3, with a charge of
1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78221",
    "monoacylglycero-3-phospho-L-serine(1-)",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phospho-L-serine", unordered=2, charge=-1)
