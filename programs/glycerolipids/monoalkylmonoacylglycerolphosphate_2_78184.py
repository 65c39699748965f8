"""Glycerol with an ether chain and acyl in either order, and phosphate at C-3, with a charge of
2-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78184",
    "monoalkylmonoacylglycerolphosphate(2-)",
    exact=True,
    scope="is",
    within="glycero-3-monophosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "phosphate", unordered=2, charge=-2)
