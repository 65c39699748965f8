"""Glycerol with radyl and H or radyl in either order, and phosphate at sn-3, with a charge of
2-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:76530",
    "sn-glycero-3-monophosphate(2-)",
    exact=True,
    scope="is",
    within="glycero-3-monophosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "H|radyl", "phosphate", sn=True, unordered=2, charge=-2)
