"""An ergostane whose side chain closes a lactone or lactol ring at C-26."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:74716", "withanolide", exact=False, scope="contains", within="steroid lactone")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        closed = steroid.has_atom("[#6;R]@[#8]", 26) and 28 in steroid.locants
        if closed and steroid.methyl_sites.count(4) < 2 and steroid.groups("[#8]", 22, 23):
            return yes(
                "is a C28 steroid whose side chain closes a ring through O-26", steroid.atoms
            )
    return no("has no ergostane side chain that closes a lactone at C-26")
