"""A lipopeptide with the hexapeptide ring of the echinocandins."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import drawn_skeleton

# Ornithine, which its side chain closes into the ring, then Pro, any, homoTyr, Pro, and any.
RING = "NC1C~C~CNCC2C~C~CN2CCNCC(C~Ca)NCC2C~C~CN2CCNC1"


@program("CHEBI:57248", "echinocandin", exact=True, scope="is", within="lipopeptide", screen=RING)
def classify(molecule: Molecule) -> Verdict:
    return drawn_skeleton(
        molecule, "hexapeptide ring with ornithine, two prolines and an arylbutanoic residue", RING
    )
