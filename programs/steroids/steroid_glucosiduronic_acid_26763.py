"""A steroid with a glucuronosyl group, as the acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.terpenoids.natural_products import glycans_on
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:26763",
    "steroid glucosiduronic acid",
    exact=True,
    scope="contains",
    within="steroid",
    screen="OC1OC(C(=O)[OH])CCC1",
)
def classify(molecule: Molecule) -> Verdict:
    for glycan in glycans_on(molecule, [atom for one in steroids(molecule) for atom in one.atoms]):
        root = glycan.root
        if (
            root
            and root.name == "glucuronic acid"
            and root.carbons[-1] in molecule.anchors(CARBOXY)
        ):
            return yes("is a steroid joined to glucuronic acid by a glycosidic bond", root.atoms)
    return no("has no glucuronic acid residue on its steroid skeleton")
