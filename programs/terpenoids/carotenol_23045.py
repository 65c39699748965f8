"""A carotenoid with a hydroxy group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.systems import macrocycles
from molkind.chem.terpenoids.natural_products import carotenoid_skeleton, carrying

# Not a carbon of a C-glycosyl group, which joins the carbon frame.
CARBINOL = "[#6;!$(*=O);!$(C(CO)CO);!$(C(C@O)C(O)CO);!$([CH2][C;R]@O)][OX2H]"


@program("CHEBI:23045", "carotenol", exact=True, scope="contains", screen="C=CC(C)=CC=C")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("C=CC(C)=CC=C"):
        return no("has no branched, conjugated polyene")
    if macrocycles(molecule):
        return no("is a macrocycle, whose branched polyene is a polyketide's")
    return carrying(molecule, carotenoid_skeleton(molecule), "hydroxy group", CARBINOL)
