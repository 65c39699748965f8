"""An oligomer of flavan units, linked from C-4 of one to ring A of the next."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:26267", "proanthocyanidin", exact=True, scope="is", within="flavonoid oligomer")
def classify(molecule: Molecule) -> Verdict:
    flavans = flavonoid(molecule, "flavan").cores
    for upper in flavans:
        for lower in flavans:
            if {lower.at(6), lower.at(8)}.intersection(upper.substituents(4)):
                return yes(
                    "has flavan units linked from C-4 to C-6 or C-8", upper.atoms + lower.atoms
                )
    return no("has no flavan units linked from C-4 to C-6 or C-8")
