"""Glycerol with 18:1 acyl at C-1, hydroxy at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:131739",
    "lysophosphatidylcholine (18:1/0:0)",
    exact=True,
    scope="is",
    within="1-O-acyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "18:1", "H", "phosphocholine", charge="zwitterion")
