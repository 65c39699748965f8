"""Glycerol with an ether chain and acyl in either order, and phosphate at sn-3, with a charge of
2-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:77575",
    "alkyl,acyl-sn-glycerol 3-phosphate(2-)",
    exact=True,
    scope="is",
    within=("sn-glycero-3-monophosphate(2-)", "ether lipid"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "acyl", "phosphate", sn=True, unordered=2, charge=-2)
