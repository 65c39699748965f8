"""Glycerol with acyl at C-1, hydroxy at C-2 and phosphate at C-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78166",
    "2-lysophosphatidate(2-)",
    exact=True,
    scope="is",
    within="monoacylglycerol 3-phosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphate", charge=-2)
