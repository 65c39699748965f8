"""An alkaloid with an oxygenated 1-benzylisoquinoline skeleton that is not closed to a berberine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP


@program(
    "CHEBI:22750",
    "benzylisoquinoline alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    if synthetic := molecule.anchors(SYNTHETIC_GROUP):
        return no("has a group that is typical of synthetic compounds", synthetic)
    if not molecule.has("cO"):
        return no("has no oxygen on an aromatic ring")
    atoms = molecule.find("c1ccccc1~[#6]~[#6]1~[#7;x2]~[#6]~[#6]~c2ccccc2~1")
    if not atoms:
        return no("has no 1-benzylisoquinoline skeleton")
    return yes("has an oxygenated 1-benzylisoquinoline skeleton", atoms)
