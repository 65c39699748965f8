"""Has a carboxylate group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:91007",
    "aromatic carboxylate",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
    screen="C(=O)([O-])c",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carboxylate group| on an aromatic ring", "C(=O)([O-])c")
