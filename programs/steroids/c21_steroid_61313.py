"""A steroid based on the 21-carbon skeleton of pregnane."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroid_positions import steroid_parent
from molkind.chem.terpenoids.steroids import steroids

UNBRANCHED = "[#6;!$(*(~[#6])(~[#6])~[#6])]"


@program("CHEBI:61313", "C21-steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if 19 not in steroid.locants and steroid.has_atom("C#C", 20):
            return no("is an estrane with an ethynyl group at C-17", steroid.atoms)
        # A third carbon on C-21 is a substituent; one on C-20 would make a dinorcholane.
        if len(steroid.side_chain) == 3 and steroid.has_atom(UNBRANCHED, 20):
            return yes("has a pregnane skeleton with one carbon added at C-21", steroid.atoms)
    return steroid_parent(molecule, "pregnane")
