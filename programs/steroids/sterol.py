"""A 3-hydroxy steroid with the rings and methyl groups of cholestane, and a side chain like its own."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_positions import like_cholestane
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:15889", "sterol", exact=True, scope="contains", within="3-hydroxy steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        # A spirostan is cholestane with its side chain closed to a ketal at C-22.
        ketal = steroid.has_atom("[CX4](@O)O", 22) and not steroid.modification
        spirostan = ketal and steroid.methyl_sites == (10, 13)
        if (spirostan or like_cholestane(steroid)) and steroid.groups(HYDROXY, 3):
            if 25 in steroid.locants:
                return yes(
                    "is a 3-hydroxy steroid with the side chain of cholestane at C-17",
                    steroid.atoms,
                )
            return no(
                "has a side chain that ends short of C-25, as in pregnanes and bile acids",
                steroid.side_chain,
            )
    return no("lacks the rings, the angular methyl groups or the side chain of cholestane")
