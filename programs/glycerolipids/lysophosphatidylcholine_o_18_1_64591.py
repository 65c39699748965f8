"""A lysophosphatidylcholine whose chains have in all 18 carbons and one C=C bond, with one ether
linkage.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:64591",
    "lysophosphatidylcholine O-18:1",
    exact=True,
    scope="is",
    within="monoalkyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "O-18:1")
