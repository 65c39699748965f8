"""A glycoside of a dammarane with oxygen at C-3, C-12 and C-20."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:74978", "ginsenoside", exact=False, scope="contains", within="steroid saponin")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        oxygenated = all(steroid.groups("[OX2]", locant) for locant in (3, 12, 20))
        if steroid.methyl_sites == (4, 4, 8, 10, 14) and oxygenated and steroid.double_bond(24, 25):
            return yes("is a glycoside of a dammar-24-ene-3,12,20-triol", steroid.atoms)
    return no("is not a glycoside of a dammar-24-ene-3,12,20-triol")
