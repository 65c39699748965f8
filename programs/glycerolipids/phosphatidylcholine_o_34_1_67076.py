"""A phosphatidylcholine whose chains have in all 34 carbons and one C=C bond, with one ether
linkage.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:67076",
    "phosphatidylcholine O-34:1",
    exact=True,
    scope="is",
    within="alkyl,acyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "O-34:1")
