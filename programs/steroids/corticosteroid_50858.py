"""A pregnane 20-ketone with oxygen at C-11, C-17 or C-21, as adrenal steroids and their
metabolites are.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:50858", "corticosteroid", exact=False, scope="contains", within="20-oxo steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if (
            steroid.name == "pregnane"
            and steroid.groups("[#8]", 11, 17, 21)
            and 18 in steroid.locants
            and not steroid.groups("[#8]", 14)
        ):
            return yes("is a 20-oxopregnane with oxygen at C-11, C-17 or C-21", steroid.atoms)
    return no("is not a 20-oxopregnane with oxygen at C-11, C-17 or C-21")
