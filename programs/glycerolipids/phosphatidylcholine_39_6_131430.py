"""A phosphatidylcholine whose chains have in all 39 carbons and six C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:131430",
    "phosphatidylcholine 39:6",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "39:6")
