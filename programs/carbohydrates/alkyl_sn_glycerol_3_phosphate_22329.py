"""Glycerol with an ether chain and H or radyl in either order, and phosphate at sn-3, with no
net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:22329", "alkyl-sn-glycerol 3-phosphate", exact=True, scope="is", within="glycerolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "H|radyl", "phosphate", sn=True, unordered=2, charge=0)
