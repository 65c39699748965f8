"""A phosphatidylcholine whose chains have in all 35 carbons and five C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:136376",
    "phosphatidylcholine 35:5",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "35:5")
