"""How a core sits in its ring system: tests for `Search.pick`."""

from molkind.chem.rings.cores import Core
from molkind.chem.rings.fusion import ortho_fused_systems
from molkind.chem.rings.traits import FREE, rings_fused_to

__all__ = ["benzene_rings", "has_no_carbocycle_fused", "is_free", "is_ortho_fused"]


def is_free(core: Core) -> bool:
    """Whether nothing is fused to it but macrocycles, metal chelates or cyclic phosphates."""
    return core.setting in FREE


def has_no_carbocycle_fused(core: Core) -> bool:
    """Whether every small ring fused to it is a heterocycle."""
    return all(ring.heteroatoms for ring in rings_fused_to(core.molecule, frozenset(core.atoms)))


def is_ortho_fused(core: Core) -> bool:
    """Whether it lies in a ring system with no bridge and no peri fusion."""
    return any(system.atoms.issuperset(core.atoms) for system in ortho_fused_systems(core.molecule))


def benzene_rings(core: Core) -> int:
    """How many of its rings are benzene rings."""
    return sum(map(frozenset(core.atoms).issuperset, core.molecule.matches("c1ccccc1")))
