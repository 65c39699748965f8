"""A phosphatidic acid whose chains have in all 32 carbons and five C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:137849", "phosphatidic acid 32:5", exact=True, scope="is", within="phosphatidic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "32:5")
