"""Glycerol with 18:1 acyl at sn-1, 18:1 acyl at sn-2 and phosphocholine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:84836",
    "1,2-di-octadecenoyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "n-18:1", "n-18:1", "phosphocholine", sn=True, charge="zwitterion"
    )
