"""A compound with a hydrogenated cyclopenta[a]phenanthrene skeleton, or a seco, homo or nor form."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.steroids import steroids
from molkind.chem.wording import with_article

# The andrastins are meroterpenoids by origin, but have the same four rings.
ANDRASTIN = "C1(C)(C)CCCC2(C)C1CCC1(C)C2C~C(C)C2(C)C~C~CC12C=O"


@program("CHEBI:35341", "steroid", exact=True, scope="contains", screen="[CX4;R]")
def classify(molecule: Molecule) -> Verdict:
    found = steroids(molecule)
    if found:
        kind = f"{found[0].modification} steroid".strip()
        return yes(
            f"has {with_article(kind)} skeleton", [atom for one in found for atom in one.atoms]
        )
    if atoms := molecule.find(ANDRASTIN):
        return yes("has the methylated cyclopenta[a]phenanthrene skeleton of the andrastins", atoms)
    return no("has no cyclopenta[a]phenanthrene skeleton, whole or modified")
