"""A monocarboxylic acid whose carboxy group is on an unfused furan ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import ring


@program(
    "CHEBI:36055",
    "furoic acid",
    exact=True,
    scope="is",
    within=("furans", "monocarboxylic acid"),
    screen="o1cccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "furan").unfused().aromatic().bearing("carboxy group", CARBOXY).decide()
