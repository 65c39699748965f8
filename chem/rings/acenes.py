"""Rows of linearly fused six-membered carbon rings, as in anthraquinones and tetracenes."""

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.families import Search, skeleton

__all__ = ["anthraquinones", "tetracenes"]


@perception
def anthraquinones(molecule: Molecule) -> Search:
    """The 9,10-anthraquinone skeletons that have no further carbon ring fused to them."""
    return (
        skeleton(molecule, "anthracene")
        .partly_aromatic()
        .pick(has_no_carbocycle_fused, "only within a larger system of carbon rings")
        .bearing("oxo group", "[OX1;$(O=*)]", at=(9, 10))
    )


@perception
def tetracenes(molecule: Molecule) -> Search:
    """The partly aromatic tetracene skeletons, whatever is fused to them."""
    return skeleton(molecule, "tetracene", "C1CCCC2CC3CC4CCCCC4CC3CC12").partly_aromatic()
