"""Has an aminoxyl radical group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:39477", "aminoxyls", exact=True, scope="contains", within="organic radical")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "aminoxyl radical group", "[OX1v1+0][NX3]")
