"""Glycerol with acyl and hydroxy in either order, and phosphate at C-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78172",
    "monoacylglycerol 3-phosphate(2-)",
    exact=True,
    scope="is",
    within="glycero-3-monophosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphate", unordered=2, charge=-2)
