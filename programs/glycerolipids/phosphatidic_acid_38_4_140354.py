"""A phosphatidic acid whose chains have in all 38 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:140354", "phosphatidic acid 38:4", exact=True, scope="is", within="phosphatidic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "38:4")
