"""A monocyclic hydrocarbon with at least one endocyclic double bond."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:33643",
    "cycloalkene",
    exact=True,
    scope="is",
    within=("monocyclic hydrocarbon", "monocyclic olefin"),
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("C=@C"):
        return no("has no double bond in its ring")
    return yes("is a monocyclic hydrocarbon with a double bond in its ring", ring_atoms(molecule))
