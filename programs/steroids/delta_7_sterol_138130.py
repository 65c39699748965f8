"""A steroid with the features of a sterol and a double bond between C-7 and C-8."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_double_bond


@program("CHEBI:138130", "Delta(7)-sterol", exact=True, scope="contains", within="sterol")
def classify(molecule: Molecule) -> Verdict:
    found = steroid_double_bond(molecule, 7, 8)
    if not found:
        return found
    return yes(
        "has the features of a sterol and a C-7=C-8 double bond on a steroid skeleton",
        found.atoms + molecule.verdict("sterol").atoms,
    )
