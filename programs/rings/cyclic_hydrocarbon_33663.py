"""A hydrocarbon with at least one ring."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.rings.systems import ring_atoms


@program(
    "CHEBI:33663",
    "cyclic hydrocarbon",
    exact=True,
    scope="is",
    within=("carbocyclic compound", "hydrocarbon"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a hydrocarbon with a ring", ring_atoms(molecule))
