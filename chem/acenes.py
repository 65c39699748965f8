"""Rows of linearly fused six-membered carbon rings, as in anthracenes and tetracenes."""

from molkind.chem.core_traits import benzene_rings, has_no_carbocycle_fused, is_ortho_fused
from molkind.chem.cores import Core
from molkind.chem.families import Search, skeleton
from molkind.chem.molecule import Molecule, perception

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
    """The partly aromatic tetracene skeletons, whatever is fused to them."""
    return skeleton(molecule, "tetracene", "C1CCCC2CC3CC4CCCCC4CC3CC12").partly_aromatic()


def _stands_out(core: Core) -> bool:
    """Beside further carbon rings, it is mostly unsaturated, and is not just part of an arene."""
    if has_no_carbocycle_fused(core):
        return True
    if benzene_rings(core) == 3 and not core.bears("[OX1]"):
        return False
    return benzene_rings(core) > 1 or len(core.molecule.find("[CX4]").intersection(core.atoms)) < 3
