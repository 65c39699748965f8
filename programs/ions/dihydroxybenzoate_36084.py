"""A benzoate with two hydroxy groups on its ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import AROMATIC_HYDROXY


@program(
    "CHEBI:36084",
    "dihydroxybenzoate",
    exact=True,
    scope="is",
    within=("benzoates", "hydroxy monocarboxylic acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    for match in molecule.matches("C(=O)([O-])[cx2]1[cx2][cx2][cx2][cx2][cx2]1"):
        hydroxy = [
            oxygen for oxygen, carbon in molecule.matches(AROMATIC_HYDROXY) if carbon in match
        ]
        if len(hydroxy) == 2:
            return yes("is a benzoate with two hydroxy groups on its ring", (*match, *hydroxy))
    return no("does not have exactly two hydroxy groups on the benzoate ring")
