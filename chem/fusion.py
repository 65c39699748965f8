"""How rings are joined: fused, peri-fused, bridged or closed into a cage."""

from collections import Counter
from itertools import combinations

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings import macrocycles, ring_systems, small_rings

__all__ = ["bridged_rings", "cage_atoms", "fused_rings", "peri_atoms"]

RingPair = tuple[frozenset[int], frozenset[int]]


@perception
def fused_rings(molecule: Molecule) -> tuple[RingPair, ...]:
    """The atoms of each two rings, of any size, that share one bond and nothing else."""
    return tuple(pair for pair in _overlapping(molecule) if _share_one_bond(molecule, pair))


@perception
def bridged_rings(molecule: Molecule) -> tuple[RingPair, ...]:
    """The atoms of each two rings, of any size, that share atoms not bonded to each other."""
    return tuple(pair for pair in _overlapping(molecule) if not _share_one_bond(molecule, pair))


@perception
def peri_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms at which three rings meet that are all fused to each other, as in phenalene."""
    fusion_bonds = {one & other for one, other in fused_rings(molecule)}
    counts = Counter(atom for bond in fusion_bonds for atom in bond)
    return frozenset(atom for atom, count in counts.items() if count > 2)


@perception
def cage_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms of small rings that close into a shell, as in adamantane, cubane or a fullerene."""
    if all(system.count < 3 for system in ring_systems(molecule)):
        return frozenset()
    neighbours = molecule.neighbours
    faces = [
        {(atom, other) for atom in ring.atoms for other in neighbours[atom] if other in ring.atoms}
        for ring in small_rings(molecule)
    ]
    # A shell has no rim: each of its bonds lies in two faces or more.
    while True:
        uses = Counter(bond for face in faces for bond in face)
        closed = [face for face in faces if all(uses[bond] > 1 for bond in face)]
        if len(closed) == len(faces):
            break
        faces = closed
    bonded = Counter(atom for atom, _ in uses)
    corners = {atom for atom, count in bonded.items() if count > 2}
    # Three bridges between two atoms, as in bicyclo[2.2.2]octane, enclose nothing.
    return frozenset(
        atom
        for face in faces
        if len(corners.intersection(atom for atom, _ in face)) > 2
        for atom, _ in face
    )


@perception
def _overlapping(molecule: Molecule) -> tuple[RingPair, ...]:
    pairs = []
    for system in ring_systems(molecule):
        if system.count > 1:
            rings = [ring.atoms for ring in system.rings]
            rings += [ring.atoms for ring in macrocycles(molecule) if ring.atoms <= system.atoms]
            pairs += [(one, other) for one, other in combinations(rings, 2) if len(one & other) > 1]
    return tuple(pairs)


def _share_one_bond(molecule: Molecule, pair: RingPair) -> bool:
    shared = pair[0] & pair[1]
    return len(shared) == 2 and molecule.bond(*shared) is not None
