"""A C20 acid with a conjugated tetraene between its oxidised carbons 5 and 15."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.natural_products import drawn_skeleton

OXIDISED = "[C;$(C~[O,S])]"
TETRAENE = "C=CC=CC=CC=C"
# The A series is oxidised at C-6 too, and the B series at C-14.
CHAINS = tuple(
    f"O=C([O,N,S])C~C~C{OXIDISED}{middle}{OXIDISED}C~C~C~C~[C;!$(C(~C)~C)]"
    for middle in (OXIDISED + TETRAENE, TETRAENE + OXIDISED)
)


@program("CHEBI:6497", "lipoxin", exact=True, scope="is", screen="C=CC=CC=CC=CC~[O,S]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    return drawn_skeleton(
        molecule,
        "C20 acyl chain with a conjugated tetraene between oxidised carbons 5 and 15",
        *CHAINS,
    )
