"""A steroid with a 3-oxo group and a double bond between C-1 and C-2."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_double_bond


@program(
    "CHEBI:20156", "3-oxo-Delta(1) steroid", exact=True, scope="contains", within="3-oxo steroid"
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_double_bond(molecule, 1, 2)
    if not found:
        return found
    return yes(
        "has a 3-oxo group and a C-1=C-2 double bond on a steroid skeleton",
        found.atoms + molecule.verdict("3-oxo steroid").atoms,
    )
