"""A cyclic olefin with one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program("CHEBI:36403", "monocyclic olefin", exact=True, scope="is", within="cyclic olefin")
def classify(molecule: Molecule) -> Verdict:
    if sum(system.count for system in ring_systems(molecule)) != 1:
        return no("has more than one ring")
    return yes("is an olefin with one ring", ring_atoms(molecule))
