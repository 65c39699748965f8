"""A phosphatidic acid whose chains have in all 30 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import sum_composition


@program(
    "CHEBI:137449", "phosphatidic acid 30:1", exact=True, scope="is", within="phosphatidic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return sum_composition(molecule, "30:1")
