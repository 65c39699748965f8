"""The aldehyde of an unbranched alkane."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import ALDEHYDE, count_verdict


@program("CHEBI:12834", "n-alkanal", exact=True, scope="is", within="aliphatic aldehyde")
def classify(molecule: Molecule) -> Verdict:
    if others := molecule.find("[!$([CX4;!R;H2,H3]);!$([CH1]=O);!$(O=[CH1])]"):
        return no("has a branch, a ring, a multiple bond or another group", others)
    return count_verdict(molecule, 1, "aldehyde group", ALDEHYDE)
