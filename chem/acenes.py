"""Rows of linearly fused six-membered carbon rings, as in anthracenes and tetracenes."""

from molkind.chem.core_traits import benzene_rings, has_no_carbocycle_fused, is_ortho_fused
from molkind.chem.cores import Core
from molkind.chem.families import Search, skeleton
from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings import Ring, small_rings

__all__ = ["anthracenes", "anthraquinones", "tetracenes"]


@perception
def anthracenes(molecule: Molecule) -> Search:
    """The partly aromatic anthracene skeletons that are not lost in another kind of ring system."""
    return (
        skeleton(molecule, "anthracene")
        .partly_aromatic()
        .where(is_ortho_fused, "only within a bridged or peri-fused system")
        .where(_stands_out, "only as part of another system of carbon rings")
    )


@perception
def anthraquinones(molecule: Molecule) -> Search:
    """The 9,10-anthraquinone skeletons that have no further carbon ring fused to them."""
    return (
        skeleton(molecule, "anthracene")
        .partly_aromatic()
        .where(has_no_carbocycle_fused, "only within a larger system of carbon rings")
        .bearing("oxo group", "[OX1;$(O=*)]", at=(9, 10))
    )


@perception
def tetracenes(molecule: Molecule) -> Search:
    """The partly aromatic tetracene skeletons that have no carbon ring peri-fused to them."""
    return (
        skeleton(molecule, "tetracene", "C1CCCC2CC3CC4CCCCC4CC3CC12")
        .partly_aromatic()
        .where(
            lambda core: all(len(ring.atoms & set(core.atoms)) == 2 for ring in _carbocycles(core)),
            "only within a peri-fused system of carbon rings",
        )
    )


def _stands_out(core: Core) -> bool:
    """Beside further carbon rings, it is mostly unsaturated and no part of an angular arene."""
    further = _carbocycles(core)
    if benzene_rings(core) == 3 and not core.bears("[OX1]"):
        bends = {core.at(locant) for locant in (1, 4, 5, 8)}
        return not any(ring.aromatic and ring.atoms & bends for ring in further)
    saturated = core.molecule.find("[CX4]").intersection(core.atoms)
    return not further or benzene_rings(core) > 1 or len(saturated) < 3


def _carbocycles(core: Core) -> list[Ring]:
    inside = frozenset(core.atoms)
    rings = small_rings(core.molecule)
    return [one for one in rings if not one.heteroatoms and 1 < len(one.atoms & inside) < one.size]
