"""Has a peroxide linkage between two carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:25702", "organic peroxide", exact=True, scope="contains", within="peroxides")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "peroxide linkage| between two carbons", "[OX2]([#6])[OX2][#6]")
