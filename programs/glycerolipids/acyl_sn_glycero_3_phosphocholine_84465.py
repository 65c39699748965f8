"""Glycerol with acyl and hydroxy in either order, and phosphocholine at sn-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:84465",
    "acyl-sn-glycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="lysophosphatidylcholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "H", "phosphocholine", sn=True, unordered=2, charge="zwitterion"
    )
