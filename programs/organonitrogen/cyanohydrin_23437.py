"""Has a cyanohydrin group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:23437", "cyanohydrin", exact=True, scope="contains", within="alpha-hydroxynitrile")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "cyanohydrin group", "N#C[CX4][OH]")
