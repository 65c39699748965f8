"""Glycerol with acyl at sn-1, 18:1(9Z) acyl at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:58293",
    "1-acyl-2-oleoyl-sn-glycero-3-phosphocholine betaine",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "18:1(9Z)", "phosphocholine", sn=True, charge="zwitterion"
    )
