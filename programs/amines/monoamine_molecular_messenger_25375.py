"""Has a 2-aminoethyl chain on a catechol or hydroxyindole."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "[NX3;!$(NC=O)][CX4;!R;!$(CC=O)][CX4;!R]c1ccc([OH])c([OH])c1",
    "[NH2][CH2][CH2]c1c[nH]c2ccc([OH])cc12",
)


@program(
    "CHEBI:25375", "monoamine molecular messenger", exact=False, scope="is", within="monoamine"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "2-aminoethyl chain", *GROUPS, where="on a catechol or hydroxyindole"
    )
