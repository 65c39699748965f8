"""A steroid with an oxygenated nucleus and a side chain that ends in a carboxy group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:138366", "bile acids", exact=False, scope="is", within="steroid acid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        plain = not steroid.modification and steroid.methyl_sites == (10, 13)
        if (
            plain
            and steroid.groups("[#8]", 3, 7, 12)
            and any(steroid.has_atom(CARBOXY, locant) for locant in (23, 24, 26))
        ):
            return yes(
                "has an oxygenated steroid nucleus and a side chain that ends in a carboxy group",
                steroid.atoms,
            )
    return no("is not an oxygenated steroid whose side chain ends in a carboxy group")
