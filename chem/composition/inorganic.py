"""Simple compounds that are known by their elements, and coordination to metals."""

from collections.abc import Iterable
from typing import NamedTuple

from molkind.chem.composition.elements import METALS, atoms_of, composition, named_elements
from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted

__all__ = ["MetalCentre", "coordination_verdict", "made_of_verdict", "metal_centres"]


class MetalCentre(NamedTuple):
    """A metal atom, and the atoms that are drawn bonded to it."""

    atom: int
    symbol: str
    donors: tuple[int, ...]


def made_of_verdict(molecule: Molecule, noun: str, *needed: Iterable[str]) -> Verdict:
    """Yes if an element of each set is present, and no other. `noun` names what is needed.

    For an oxide of sulfur: `made_of_verdict(molecule, "sulfur and oxygen", ["S"], ["O"])`.
    """
    present = set(composition(molecule))
    kinds = [present.intersection(symbols) for symbols in needed]
    if all(kinds) and present == set().union(*kinds):
        return yes(f"consists of {named_elements(present)} alone")
    return no(f"consists of {named_elements(present)}, not of {noun} alone")


@perception
def metal_centres(molecule: Molecule) -> tuple[MetalCentre, ...]:
    """The metal atoms that have a bond, be it only to a hydrogen. Free ions are left out."""
    return tuple(
        MetalCentre(atom, molecule.symbols[atom], molecule.neighbours[atom])
        for atom in atoms_of(molecule, METALS)
        if molecule.atom(atom).GetTotalDegree()
    )


def coordination_verdict(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    """Yes, "has iron bonded to six ligand atoms", for a bonded metal atom among the elements."""
    wanted = frozenset(symbols)
    centres = [centre for centre in metal_centres(molecule) if centre.symbol in wanted]
    if not centres:
        return no(f"has no {noun} atom that is bonded to a ligand")
    metals = named_elements(centre.symbol for centre in centres)
    most = max(molecule.atom(centre.atom).GetTotalDegree() for centre in centres)
    atoms = [atom for centre in centres for atom in (centre.atom, *centre.donors)]
    return yes(f"has {metals} bonded to {counted(most, 'ligand atom')}", atoms)
