"""A bile acid, other than one of the allo (5alpha) series."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_positions import steroid_fusion


@program("CHEBI:3098", "bile acid", exact=False, scope="is", within="bile acids")
def classify(molecule: Molecule) -> Verdict:
    allo = steroid_fusion(molecule, 5, "alpha")
    if allo:
        return no("is a bile acid of the allo (5alpha) series", allo.atoms)
    return molecule.verdict("bile acids")
