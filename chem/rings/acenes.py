"""Rows of linearly fused six-membered carbon rings, as in anthraquinones and tetracenes."""

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import Search, skeleton
from molkind.chem.rings.systems import rings_at
from molkind.chem.rings.traits import rings_fused_to

__all__ = ["anthraquinones", "is_in_a_straight_row", "tetracenes"]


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


def is_in_a_straight_row(core: Core) -> bool:
    """Whether its carbon rings, and all that are fused on from there, are a row of hexagons."""
    molecule, atoms = core.molecule, frozenset(core.atoms)
    row = [ring for ring in rings_at(molecule, atoms) if ring.atoms <= atoms]
    for ring in row:
        fused = [one for one in rings_fused_to(molecule, ring.atoms) if not one.heteroatoms]
        shared = ring.atoms & frozenset().union(*(one.atoms for one in fused))
        # On opposite sides of a hexagon, no shared atom is bonded to the other shared bond.
        bonded = [len(shared.intersection(molecule.neighbours[atom])) for atom in shared]
        if ring.size != 6 or bonded != [1] * 2 * len(fused):
            return False
        row += [one for one in fused if one not in row]
    return True
