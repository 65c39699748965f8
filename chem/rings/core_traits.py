"""How a core sits in its ring system: tests for `Search.where`."""

from molkind.chem.rings.cores import Core
from molkind.chem.rings.fusion import ortho_fused_systems
from molkind.chem.rings.systems import Ring
from molkind.chem.rings.traits import FREE, rings_fused_to

__all__ = [
    "benzene_rings",
    "has_no_carbocycle_fused",
    "is_free",
    "is_ortho_fused",
    "is_peri_fused_quinolone",
]


def is_free(core: Core) -> bool:
    """Whether nothing is fused to it but macrocycles, metal chelates or cyclic phosphates."""
    return core.setting in FREE


def has_no_carbocycle_fused(core: Core) -> bool:
    """Whether every small ring fused to it is a heterocycle."""
    return all(ring.heteroatoms for ring in _fused(core))


def is_ortho_fused(core: Core) -> bool:
    """Whether it lies in a ring system with no bridge and no peri fusion."""
    return any(system.atoms.issuperset(core.atoms) for system in ortho_fused_systems(core.molecule))


def is_peri_fused_quinolone(core: Core) -> bool:
    """Whether a quinoline is a 2- or 4-one whose one further ring joins N-1 to C-8 (ofloxacin)."""
    ends = {core.at(1), core.at(8)}
    further = [ends <= ring.atoms for ring in _fused(core)]
    return further == [True] and bool(benzene_rings(core) and core.bears("[OX1]", 2, 4))


def benzene_rings(core: Core) -> int:
    """How many of its rings are benzene rings."""
    return sum(map(frozenset(core.atoms).issuperset, core.molecule.matches("c1ccccc1")))


def _fused(core: Core) -> list[Ring]:
    return rings_fused_to(core.molecule, frozenset(core.atoms))
