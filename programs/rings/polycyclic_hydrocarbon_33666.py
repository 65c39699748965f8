"""A hydrocarbon with a system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:33666",
    "polycyclic hydrocarbon",
    exact=True,
    scope="is",
    within=("cyclic hydrocarbon", "carbopolycyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if sum(system.count for system in ring_systems(molecule)) < 2:
        return no("has only one ring")
    return yes("is a hydrocarbon with two or more rings", ring_atoms(molecule))
