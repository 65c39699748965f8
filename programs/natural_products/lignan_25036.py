"""Two phenylpropane units joined at their central carbons, C-8 and C-8'."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP


@program("CHEBI:25036", "lignan", exact=False, scope="contains", screen="c~[#6]~[#6](-C)~[#6]-C")
def classify(molecule: Molecule) -> Verdict:
    if synthetic := molecule.anchors(SYNTHETIC_GROUP):
        return no("has a group that is typical of synthetic compounds", synthetic)
    atoms = molecule.find("c1ccccc1~[#6]~[#6](-[C])~[#6](-[C])~[#6]~c1ccccc1")
    if not atoms:
        return no("has no pair of phenylpropane units joined from C-8 to C-8'")
    return yes("has a pair of phenylpropane units joined from C-8 to C-8'", atoms)
