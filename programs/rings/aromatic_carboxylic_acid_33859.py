"""A compound with a carboxy group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33859",
    "aromatic carboxylic acid",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="[CX3](=O)([OX2H1])a",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxy group| on an aromatic ring", "[CX3](=O)([OX2H1])a")
