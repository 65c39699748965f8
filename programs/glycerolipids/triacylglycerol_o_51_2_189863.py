"""A triacylglycerol whose chains have in all 51 carbons and two C=C bonds, with one ether
linkage.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:189863", "triacylglycerol O-51:2", exact=True, scope="is", within="alkyldiacylglyceride"
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "O-51:2")
