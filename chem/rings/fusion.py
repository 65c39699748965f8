"""How rings are joined: fused, peri-fused, bridged or closed into a cage."""

from collections import Counter
from itertools import combinations

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.systems import (
    LARGEST_SMALL_RING,
    RingSystem,
    macrocycles,
    ring_systems,
    small_rings,
    spiro_systems,
)

__all__ = [
    "bridged_rings",
    "cage_atoms",
    "fused_rings",
    "is_mancude",
    "ortho_fused_systems",
    "peri_atoms",
    "polycycles",
    "spiro_rings",
]

RingPair = tuple[frozenset[int], frozenset[int]]


@perception
def polycycles(molecule: Molecule) -> tuple[RingSystem, ...]:
    """The systems of two or more rings, taken both with and without their spiro-joined rings."""
    systems = dict.fromkeys(ring_systems(molecule) + spiro_systems(molecule))
    return tuple(system for system in systems if system.count > 1)


@perception
def spiro_rings(molecule: Molecule) -> tuple[RingPair, ...]:
    """The atoms of each two rings that share one atom, unless a third is fused to both there.

    At a ketal carbon, a third ring that bridges one of the two leaves them spiro, though not free.
    """
    centres = molecule.find("[x{4-}]")
    if not centres:
        return ()
    rings = [ring.atoms for ring in (*small_rings(molecule), *macrocycles(molecule))]  # type: ignore[attr-defined]
    pairs = []
    for centre in sorted(centres):
        meeting = [ring for ring in rings if centre in ring]
        small = [ring for ring in meeting if len(ring) <= LARGEST_SMALL_RING]
        for one, other in combinations(meeting, 2):
            if one & other == {centre}:
                overlaps = [sorted((len(third & one), len(third & other))) for third in small]
                joins = [most for least, most in overlaps if least > 1]
                if not joins or (min(joins) > 2 and centre in molecule.anchors("C(@O)@O")):
                    pairs.append((one, other))
    return tuple(pairs)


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
def ortho_fused_systems(molecule: Molecule) -> tuple[RingSystem, ...]:
    """The systems of two or more rings with no bridge, and no atom in more than two rings."""
    return tuple(
        system
        for system in ring_systems(molecule)
        if system.count > 1
        and not any(one <= system.atoms for one, _ in bridged_rings(molecule))
        and sum(len(one & other) for one, other in fused_rings(molecule) if one <= system.atoms)
        == len(_fusion_atoms(molecule) & system.atoms)
    )


def is_mancude(molecule: Molecule) -> bool:
    """Whether its rings have as many noncumulative double bonds as they can, as 2H-pyran has."""
    sites = molecule.find("[R;X4;!H0]", "[R;X3;H1;#7,#15,#33,#51,#83,#5]")
    # No double bond can pass through these, so each stretch between them may keep one site.
    barriers = molecule.find("[X2;#8,#16,#34,#52]", "[X3;H0;+0;#7,#15,#33]")
    return molecule.has("*=,:;@*") and all(
        len(molecule.reach(site, avoid=barriers) & sites) == 1 for site in sites
    )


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


def _fusion_atoms(molecule: Molecule) -> frozenset[int]:
    return frozenset(atom for one, other in fused_rings(molecule) for atom in one & other)


def _share_one_bond(molecule: Molecule, pair: RingPair) -> bool:
    shared = pair[0] & pair[1]
    return len(shared) == 2 and molecule.bond(*shared) is not None
