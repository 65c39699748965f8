"""Glycerol with hydroxy at C-1, acyl at C-2 and phosphocholine at C-3, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78192",
    "1-lysophosphatidylcholine",
    exact=True,
    scope="is",
    within="lysophosphatidylcholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "H", "acyl", "phosphocholine", charge="zwitterion")
