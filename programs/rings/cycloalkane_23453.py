"""A saturated monocyclic hydrocarbon, with or without side chains."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:23453",
    "cycloalkane",
    exact=True,
    scope="is",
    within=("monocyclic hydrocarbon", "alicyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("*=,#,:*"):
        return no("is unsaturated")
    return yes("is a saturated hydrocarbon with one ring", ring_atoms(molecule))
