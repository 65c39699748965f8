"""A triterpenoid with a hopane skeleton, whose side chain may be lengthened or shortened."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program("CHEBI:51963", "hopanoid", exact=True, scope="contains", screen="[#6]C([#6])([#6])[#6]")
def classify(molecule: Molecule) -> Verdict:
    # Lupanes have the same rings, with a methyl group on C-17 instead of C-18.
    return terpene_skeleton(
        molecule, "hopane", "C1CC2C(C)(C1)C1CCC3C4(C)CCCC(C)(C)C4CCC3(C)C1(C)CC2", extra=12
    )
