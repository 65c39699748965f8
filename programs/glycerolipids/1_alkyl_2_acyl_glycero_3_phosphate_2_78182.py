"""Glycerol with an ether chain at C-1, acyl at C-2 and phosphate at C-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78182",
    "1-alkyl-2-acyl-glycero-3-phosphate(2-)",
    exact=True,
    scope="is",
    within="monoalkylmonoacylglycerolphosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "phosphate", charge=-2)
