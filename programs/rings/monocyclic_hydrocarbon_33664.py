"""A hydrocarbon with exactly one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:33664", "monocyclic hydrocarbon", exact=True, scope="is", within="cyclic hydrocarbon"
)
def classify(molecule: Molecule) -> Verdict:
    if sum(system.count for system in ring_systems(molecule)) != 1:
        return no("has more than one ring")
    return yes("is a hydrocarbon with one ring", ring_atoms(molecule))
