"""Glycerol with acyl at C-1, hydroxy at C-2 and phosphoglycerol at C-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78211",
    "1-acylglycero-3-phospho-1'-glycerol(1-)",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phosphoglycerol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoglycerol", charge=-1)
