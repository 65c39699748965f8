"""The carboxylate anion of a steroid glucuronide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.terpenoids.natural_products import glycans_on
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:136637",
    "steroid glucosiduronic acid anion",
    exact=True,
    scope="is",
    within="steroid acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    for glycan in glycans_on(molecule, [atom for one in steroids(molecule) for atom in one.atoms]):
        root = glycan.root
        if (
            root
            and root.name == "glucuronic acid"
            and root.carbons[-1] in molecule.anchors(CARBOXYLATE)
        ):
            return yes("is a steroid joined to glucuronate by a glycosidic bond", root.atoms)
    return no("has no glucuronate residue on its steroid skeleton")
