"""A steroid with a five-membered lactone ring at C-17."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids

LACTONE = "[#6;$(*-!@[R])]1~[#6]~[#6](=O)~[#8]~[#6]~1"


@program("CHEBI:74634", "cardenolides", exact=True, scope="contains", within="steroid lactone")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        # Limonoids may have the same ring, but keep the methyl groups of a triterpene.
        if steroid.groups(LACTONE, 17) and 8 not in steroid.methyl_sites:
            return yes("has a five-membered lactone ring at steroid C-17", steroid.atoms)
    return no("has no five-membered lactone ring at C-17 of a C23 steroid")
