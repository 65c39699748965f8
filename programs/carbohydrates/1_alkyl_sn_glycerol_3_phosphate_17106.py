"""Glycerol with an ether chain at sn-1, hydroxy at sn-2 and phosphate at sn-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17106",
    "1-alkyl-sn-glycerol 3-phosphate",
    exact=True,
    scope="is",
    within="alkyl-sn-glycerol 3-phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "H", "phosphate", sn=True, charge=0)
