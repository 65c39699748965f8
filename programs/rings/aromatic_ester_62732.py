"""A compound with an ester group bonded to an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:62732",
    "aromatic ester",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen=("cC(=O)O[#6]", "cOC=O"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ester group| bonded to an aromatic ring",
        "[CX3](=O)([OX2][#6;!$([#6]=[O,S,N])])c",
        "[CX3](=O)[OX2]c",
    )
