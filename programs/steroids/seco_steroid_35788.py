"""A steroid in which a ring of the nucleus is opened."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import with_article


@program("CHEBI:35788", "seco-steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if "seco" in steroid.modification:
            return yes(
                f"has {with_article(steroid.modification)} steroid skeleton", steroid.nucleus
            )
        if steroid.has_atom("OC=O", "17a"):
            return yes("is the lactone of a 13,17-seco steroid", steroid.nucleus)
    return no("has all four rings of its steroid nucleus closed")
