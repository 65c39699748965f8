"""Glycerol with acyl at sn-1, 20:4(5Z,8Z,11Z,14Z) acyl at sn-2 and phosphocholine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:75063",
    "1-acyl-2-arachidonoyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "20:4(5Z,8Z,11Z,14Z)", "phosphocholine", sn=True, charge="zwitterion"
    )
