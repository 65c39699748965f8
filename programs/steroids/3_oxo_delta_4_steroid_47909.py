"""A steroid with a 3-oxo group and a double bond between C-4 and C-5."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_double_bond


@program(
    "CHEBI:47909", "3-oxo-Delta(4) steroid", exact=True, scope="contains", within="3-oxo steroid"
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_double_bond(molecule, 4, 5)
    if not found:
        return found
    return yes(
        "has a 3-oxo group and a C-4=C-5 double bond on a steroid skeleton",
        found.atoms + molecule.verdict("3-oxo steroid").atoms,
    )
