"""A steroid based on the 27-carbon skeleton of cholestane."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_positions import steroid_parent
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:131619", "C27-steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if 14 in steroid.methyl_sites:
            return no("has the further methyl groups of a C30 triterpenoid", steroid.atoms)
    return steroid_parent(molecule, "cholestane")
