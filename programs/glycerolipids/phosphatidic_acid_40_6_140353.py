"""A phosphatidic acid whose chains have in all 40 carbons and six C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:140353", "phosphatidic acid 40:6", exact=True, scope="is", within="phosphatidic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "40:6")
