"""A triterpenoid with the cucurbitane skeleton, whose C-19 stands on C-9."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:16219", "cucurbitacin", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.methyl_sites == (4, 4, 9, 13, 14):
            return yes("has a cucurbitane skeleton", steroid.atoms)
    return no("has no cucurbitane skeleton, with methyl groups at C-4, C-9, C-13 and C-14")
