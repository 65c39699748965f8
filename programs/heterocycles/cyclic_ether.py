"""An ether whose oxygen is in a ring. The ring oxygen of a sugar or an acetal is none."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ether_oxygens
from molkind.chem.rings.systems import ring_atoms
from molkind.chem.wording import counted


@program(
    "CHEBI:37407",
    "cyclic ether",
    exact=True,
    scope="contains",
    within=("oxacycle", "ether"),
    screen="[OX2;R]",
)
def classify(molecule: Molecule) -> Verdict:
    if oxygens := ether_oxygens(molecule) & ring_atoms(molecule):
        carbons = [atom for oxygen in oxygens for atom in molecule.neighbours[oxygen]]
        return yes(f"has {counted(len(oxygens), 'ether oxygen')} in a ring", [*oxygens, *carbons])
    found = molecule.anchors("[#8;R]")
    return no("has ring oxygen only in a sugar, an acetal, a lactone or an aromatic ring", found)
