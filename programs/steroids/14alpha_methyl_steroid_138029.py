"""A steroid with a methyl group on the alpha face of C-14."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:138029", "14alpha-methyl steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    return steroid_bearing(molecule, "methyl group", "[CH3]", 14, face="alpha")
