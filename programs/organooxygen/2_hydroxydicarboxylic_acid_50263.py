"""Has a hydroxy group on the carbon next to a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:50263",
    "2-hydroxydicarboxylic acid",
    exact=True,
    scope="is",
    within="dicarboxylic acid",
    screen="C(=O)([OH])C[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "hydroxy group| on the carbon next to a carboxy group", "C(=O)([OH])C[OH]"
    )
