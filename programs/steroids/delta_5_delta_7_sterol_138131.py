"""A sterol with double bonds at C-5 and C-7."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_double_bond


@program(
    "CHEBI:138131",
    "Delta(5),Delta(7)-sterol",
    exact=True,
    scope="contains",
    within="Delta(7)-sterol",
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_double_bond(molecule, 5, 6)
    if not found:
        return found
    return yes(
        "is a sterol with a 5,7-diene in ring B",
        found.atoms + molecule.verdict("Delta(7)-sterol").atoms,
    )
