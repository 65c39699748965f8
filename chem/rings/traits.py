"""How hydrogenated a ring or skeleton is (its state), and what is fused to it (its setting).

The sets here are what a row asks for: pyridines are `UNSATURATED` and `UNFUSED`.
"""

from enum import IntEnum, StrEnum

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.systems import Ring, rings_at, systems_at

__all__ = [
    "AROMATIC",
    "FREE",
    "NO_SMALL_RING_FUSED",
    "ONE_DOUBLE_BOND",
    "OUTSIDE_NAMED_UNITS",
    "PARTLY_AROMATIC",
    "SATURATED",
    "TWO_DOUBLE_BONDS",
    "UNFUSED",
    "UNSATURATED",
    "WITH_BENZENE_RING",
    "Setting",
    "State",
    "rings_fused_to",
    "setting_of",
    "state_of",
]

_SKELETAL_HETEROATOMS = frozenset({"As", "B", "Br", "Cl", "I", "N", "O", "S", "Se", "Si", "Te"})


class State(StrEnum):
    """How hydrogenated some ring atoms are. Aromatic is as RDKit sees it, so 2-pyridone is."""

    AROMATIC = "aromatic"
    BENZO = "benzo-aromatic"
    PARTLY_AROMATIC = "partly aromatic"
    UNSATURATED = "partly hydrogenated"
    TWO_DOUBLE_BONDS = "doubly unsaturated"
    ONE_DOUBLE_BOND = "singly unsaturated"
    SATURATED = "saturated"


class Setting(IntEnum):
    """What holds some ring atoms, from the loosest hold. Spiro rings do not count."""

    ALONE = 0
    MACROCYCLE = 1
    CHELATE = 2
    FUSED = 3
    NAMED_SKELETON = 4
    SUGAR = 5


AROMATIC = frozenset({State.AROMATIC})
WITH_BENZENE_RING = AROMATIC | {State.BENZO}
PARTLY_AROMATIC = WITH_BENZENE_RING | {State.PARTLY_AROMATIC}
TWO_DOUBLE_BONDS = frozenset({State.TWO_DOUBLE_BONDS})
ONE_DOUBLE_BOND = frozenset({State.ONE_DOUBLE_BOND})
SATURATED = frozenset({State.SATURATED})
UNSATURATED = frozenset(State) - SATURATED

UNFUSED = frozenset({Setting.ALONE})
NO_SMALL_RING_FUSED = UNFUSED | {Setting.MACROCYCLE}
FREE = NO_SMALL_RING_FUSED | {Setting.CHELATE}
"""Nothing is fused to it but macrocycles, metal chelates or cyclic phosphates."""
OUTSIDE_NAMED_UNITS = FREE | {Setting.FUSED}
"""Anything may be fused to it, but it is no sugar's ring, nor part of a larger named skeleton."""

_BY_DOUBLE_BONDS = (State.SATURATED, State.ONE_DOUBLE_BOND, State.TWO_DOUBLE_BONDS)


def state_of(molecule: Molecule, atoms: frozenset[int]) -> State:
    """The state of a ring or skeleton. An oxo group leaves it saturated."""
    aromatic = atoms & _aromatic_atoms(molecule)
    if aromatic == atoms:
        return State.AROMATIC
    if len(aromatic) > 1:
        rings = [ring for ring in rings_at(molecule, aromatic) if ring.atoms <= aromatic]
        if any(ring.size == 6 and not ring.heteroatoms for ring in rings):
            return State.BENZO
        return State.PARTLY_AROMATIC if rings else State.UNSATURATED
    bonds = sum(map(atoms.issuperset, molecule.matches("*=,#;@*")))
    return _BY_DOUBLE_BONDS[bonds] if bonds < len(_BY_DOUBLE_BONDS) else State.UNSATURATED


def setting_of(molecule: Molecule, atoms: frozenset[int]) -> Setting:
    """The setting of a ring or skeleton, up to `FUSED`. `chem.rings.parts` tells the last two."""
    for system in systems_at(molecule, atoms):
        if len(system.atoms & atoms) > 1 and not system.atoms <= atoms:
            break
    else:
        return Setting.ALONE
    fused = rings_fused_to(molecule, atoms)
    if any(_SKELETAL_HETEROATOMS.issuperset(ring.heteroatoms) for ring in fused):
        return Setting.FUSED
    return Setting.CHELATE if fused else Setting.MACROCYCLE


def rings_fused_to(molecule: Molecule, atoms: frozenset[int]) -> list[Ring]:
    """The small rings that share two or more of these atoms, and have others too."""
    return [ring for ring in rings_at(molecule, atoms) if 1 < len(ring.atoms & atoms) < ring.size]


@perception
def _aromatic_atoms(molecule: Molecule) -> frozenset[int]:
    return molecule.find("a")
