"""A steroid with the 4-en-3-one and the short side chain of the progestogens and corticosteroids."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:26764", "steroid hormone", exact=False, scope="contains", within="3-oxo steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.name == "pregnane" and steroid.groups("O=*", 3) and steroid.double_bond(4, 5):
            return yes("is a pregn-4-en-3-one, like progesterone and cortisol", steroid.atoms)
    return no("is not a pregn-4-en-3-one")
