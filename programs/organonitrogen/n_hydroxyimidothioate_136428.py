"""Has an N-hydroxy imidothioate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:136428", "N-hydroxyimidothioate", exact=True, scope="contains", within="imidothioate"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N-hydroxy imidothioate group", "C(=N[OH])S[#6]")
