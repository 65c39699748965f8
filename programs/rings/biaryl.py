"""Two aromatic ring systems joined by a single bond. A pyranone ring, as in flavones, is no aryl."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import arene_rings
from molkind.chem.wording import counted

# RDKit calls a uracil or an isocyanurate aromatic, but an aryl group here makes an N-aryl imide.
IMIDE_NITROGEN = "n(c=[O,S])c=[O,S]"


@program(
    "CHEBI:64459",
    "biaryl",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="a-!@a",
)
def classify(molecule: Molecule) -> Verdict:
    aryl = frozenset().union(*(one.atoms for one in arene_rings(molecule))) | molecule.find(
        "[a;r{9-}]"
    )
    aryl -= molecule.anchors(IMIDE_NITROGEN)
    if bonds := [bond for bond in molecule.matches("a-!@a") if aryl.issuperset(bond)]:
        return yes(
            f"has {counted(len(bonds), 'single bond')} between two aromatic ring systems",
            [atom for bond in bonds for atom in bond],
        )
    return no(
        "has an aryl group only on a pyranone ring or an imide nitrogen", molecule.find("a-!@a")
    )
