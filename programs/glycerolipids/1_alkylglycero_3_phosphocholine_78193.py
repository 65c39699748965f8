"""Glycerol with an ether chain at C-1, hydroxy at C-2 and phosphocholine at C-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78193",
    "1-alkylglycero-3-phosphocholine",
    exact=True,
    scope="is",
    within="monoalkylglycerophosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "ether", "H", "phosphocholine", charge="zwitterion")
