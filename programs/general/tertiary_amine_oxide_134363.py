"""Has a tertiary amine oxide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:134363", "tertiary amine oxide", exact=True, scope="contains", within="N-oxide")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "tertiary amine oxide group", "[NX4+]([O-])([#6])([#6])[#6]")
