"""Glycerol with 1Z-alkenyl at sn-1, acyl at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:77286",
    "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="1-O-(alk-1-enyl)-2-O-acyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "1Z-alkenyl", "acyl", "phosphocholine", sn=True, charge="zwitterion"
    )
