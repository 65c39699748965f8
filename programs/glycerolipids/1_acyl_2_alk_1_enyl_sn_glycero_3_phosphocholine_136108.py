"""Glycerol with acyl at sn-1, alkenyl at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:136108",
    "1-acyl-2-(alk-1-enyl)-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="1-acyl-2-alkyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "alkenyl", "phosphocholine", sn=True, charge="zwitterion"
    )
