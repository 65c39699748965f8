"""Glycerol with alkenyl at sn-1, hydroxy at sn-2 and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17832",
    "1-O-(alk-1-enyl)-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="monoalkyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "alkenyl", "H", "phosphocholine", sn=True, charge="zwitterion")
