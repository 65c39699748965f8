"""Has a secondary alcohol group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:35681", "secondary alcohol", exact=True, scope="contains", within="alcohol")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "secondary alcohol group", "[OX2H1][CX4;$(C([#6])[#6]);H1,$(C[#1])]"
    )
