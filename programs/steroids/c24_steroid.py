"""A steroid based on the 24-carbon skeleton of cholane."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_positions import steroid_parent
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:131620", "C24-steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification.endswith("seco"):
            return no("has an opened ring, so no whole cholane skeleton", steroid.atoms)
        if 14 in steroid.methyl_sites:
            return no("has the further methyl groups of a triterpenoid", steroid.atoms)
    return steroid_parent(molecule, "cholane")
