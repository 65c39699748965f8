"""Glycerol with O-16:1(1Z) at sn-1, acyl at sn-2 and phosphoethanolamine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:145181",
    "1-O-(1Z-hexadecenyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "O-16:1(1Z)", "acyl", "phosphoethanolamine", sn=True, charge="zwitterion"
    )
