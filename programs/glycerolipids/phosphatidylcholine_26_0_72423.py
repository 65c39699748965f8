"""A phosphatidylcholine whose chains have in all 26 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:72423",
    "phosphatidylcholine 26:0",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "26:0")
