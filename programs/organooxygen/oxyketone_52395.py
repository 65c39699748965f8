"""Has an oxy group as well as a ketone group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:52395", "oxyketone", exact=True, scope="contains", within="ketone")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "oxy group| as well as a ketone group", "[OX2][#6;!$([#6]=O)]")
