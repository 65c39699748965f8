"""A phosphatidylcholine whose chains have in all 42 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:66969",
    "phosphatidylcholine 42:2",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphocholine",
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "42:2")
