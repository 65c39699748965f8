"""A phosphatidylcholine whose chains have in all 38 carbons and no C=C bonds, with one ether
linkage.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:67071",
    "phosphatidylcholine O-38:0",
    exact=True,
    scope="is",
    within="alkyl,acyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "O-38:0")
