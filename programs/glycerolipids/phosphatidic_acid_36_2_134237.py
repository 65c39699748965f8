"""A phosphatidic acid whose chains have in all 36 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:134237", "phosphatidic acid 36:2", exact=True, scope="is", within="phosphatidic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "36:2")
