"""Steroids: which four rings count as one, what stands at its locants, and on which face."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from rdkit import Chem

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.cores import Locant
from molkind.chem.rings.systems import ring_systems, rings_at
from molkind.chem.terpenoids.steroid_nuclei import RIM, Nucleus, nuclei
from molkind.chem.terpenoids.steroid_numbering import carbons_from, numbered, ranks

__all__ = ["Face", "Pendant", "Steroid", "steroids"]

Face = Literal["alpha", "beta"]

_FEWEST_SATURATED = 4
_MOST_HETEROATOMS = 2
_FEWEST_CARBONS = 16
# A dimer has eight. Beyond this a nucleus is only a patch of a sheet or a cage.
_MOST_CARBOCYCLES = 10
_ANGULAR_CARBON = "[CX4;x3](@[#6])(@[#6])!@[#6]"
_OPEN_RING_METHYL = "[CX4;x2]([#6;R][#6;x3])([CH3])"
# The `methyl_sites` of andrastins, meroterpenoids that ChEBI counts as steroids.
_ANDRASTIN = (4, 4, 8, 10, 13, 14)
_HIDDEN_HYDROGEN = -1


class Pendant(NamedTuple):
    """A group on a steroid: `atom` is its first atom, bonded to `carrier` at `locant`.

    `face` is None on the side chain, on a trigonal carbon, and where the structure leaves it open.
    """

    locant: Locant
    carrier: int
    atom: int
    face: Face | None


@dataclass(frozen=True, eq=False)
class Steroid:
    """A steroid skeleton. `locants` holds 1-17, the angular carbons 18 and 19, and the side chain.

    The side chain is 20-27, with 28 and 29 on C-24; C-26 is the more oxidised end.
    `name` is the parent that the side chain and angular carbons give: gonane, estrane, androstane,
    pregnane, cholane, cholestane, ergostane or stigmastane; "steroid" for other side chains.
    `modification` is "" for the intact rings, or as in "9,10-seco", "B-homo", "A-nor",
    "C-nor-D-homo". `nucleus` is the ring atoms, which may include one or two N, O or S.
    """

    molecule: Molecule
    name: str
    locants: Mapping[Locant, int]
    modification: str
    nucleus: frozenset[int]

    @cached_property
    def atoms(self) -> frozenset[int]:
        """The numbered atoms."""
        return frozenset(self.locants.values())

    def groups(self, smarts: str, *at: Locant, face: Face | None = None) -> tuple[Pendant, ...]:
        """The groups whose first atom is bonded at these locants, or at any, outside the nucleus.

        `groups("[OX2H]", 3, face="beta")` is a 3beta-hydroxy group; `groups("O=*")` every oxo.
        """
        wanted = self.molecule.anchors(smarts)
        found = (
            Pendant(locant, carrier, atom, self._face(locant, atom))
            for locant in at or self.locants
            if (carrier := self.locants.get(locant)) is not None
            for atom in self.molecule.neighbours[carrier]
            if atom in wanted and atom not in self.nucleus
        )
        return tuple(group for group in found if face in (None, group.face))

    def has_atom(self, smarts: str, locant: Locant) -> bool:
        """Whether the atom at this locant exists and matches the pattern's first atom."""
        return self.locants.get(locant) in self.molecule.anchors(smarts)

    def double_bond(self, first: Locant, second: Locant) -> tuple[int, ...]:
        """The atoms at these locants if a double bond, not an aromatic one, joins them."""
        if first not in self.locants or second not in self.locants:
            return ()
        ends = self.locants[first], self.locants[second]
        return ends if ends in self.molecule.matches("*=*", unique=False) else ()

    def configuration(self, locant: int) -> Face | None:
        """The face of the hydrogen or group at a ring fusion, as in 5alpha; None if it has none."""
        if locant not in self.locants:
            return None
        bonded = set(self.molecule.neighbours[self.locants[locant]])
        if len(bonded & self.nucleus) < 3:
            return None
        return self._face(locant, min(bonded - self.nucleus, default=_HIDDEN_HYDROGEN))

    @cached_property
    def side_chain(self) -> frozenset[int]:
        """All carbons joined to C-20 by carbon-carbon bonds outside the nucleus."""
        if 20 not in self.locants:
            return frozenset()
        return carbons_from(self.molecule, self.locants[20], self.nucleus)

    @cached_property
    def methyl_sites(self) -> tuple[int, ...]:
        """Which of 4, 5, 8, 9, 10, 13 and 14 bear a carbon, once for each carbon.

        Cholestane gives (10, 13), lanostane (4, 4, 10, 13, 14), dammarane (4, 4, 8, 10, 14).
        """
        return tuple(int(group.locant) for group in self.groups("[#6]", 4, 5, 8, 9, 10, 13, 14))

    def _face(self, locant: Locant, atom: int) -> Face | None:
        if locant not in RIM:
            return None
        centre = self.molecule.atom(self.locants[locant])
        tag = centre.GetChiralTag()
        if tag not in (Chem.ChiralType.CHI_TETRAHEDRAL_CW, Chem.ChiralType.CHI_TETRAHEDRAL_CCW):
            return None
        # The tag refers to the order of the bonds, with an implicit hydrogen last.
        bonded = [bond.GetOtherAtomIdx(centre.GetIdx()) for bond in centre.GetBonds()]
        bonded = [*bonded, _HIDDEN_HYDROGEN][:4]
        start = RIM.index(locant)
        onward = (self.locants.get(place) for place in RIM[start:] + RIM[:start])
        ring = [other for other in onward if other in bonded]
        if len(ring) < 2 or atom not in bonded:
            return None
        # Seen from a beta group, the other three run anticlockwise in this order.
        order = [atom, *ring, *(other for other in bonded if other != atom and other not in ring)]
        swaps = sum(bonded.index(a) > bonded.index(b) for a, b in combinations(order, 2))
        anticlockwise = (tag == Chem.ChiralType.CHI_TETRAHEDRAL_CCW) == (swaps % 2 == 0)
        return "beta" if anticlockwise else "alpha"


@perception
def steroids(molecule: Molecule) -> tuple[Steroid, ...]:
    """Each steroid skeleton; tetracyclic triterpenoids count, hopanes and lupanes do not."""
    if molecule.elements["C"] < _FEWEST_CARBONS or not _fused_carbocycles(molecule):
        return ()
    if len(molecule.anchors("[CX4;R]")) < _FEWEST_SATURATED:
        return ()
    intact, *modified = nuclei()
    found = [steroid for steroid in _read(molecule, intact) if _is_hydrogenated(steroid)]
    if found:
        return _best_apart([steroid for steroid in found if not _is_part_of_more(steroid)])
    if molecule.has(_ANGULAR_CARBON) or molecule.has(_OPEN_RING_METHYL):
        for nucleus in modified:
            if found := list(filter(_keeps_steroid_methyls, _read(molecule, nucleus))):
                return _best_apart(found)
    return ()


@perception
def _fused_carbocycles(molecule: Molecule) -> frozenset[int]:
    """The atoms of the ring systems that may hold a nucleus, or two rings of an opened one."""
    atoms: frozenset[int] = frozenset()
    for system in ring_systems(molecule):
        carbocycles = sum(not ring.heteroatoms for ring in system.rings)
        if system.count > 1 and 0 < carbocycles <= _MOST_CARBOCYCLES:
            atoms |= system.atoms
    return atoms


def _read(molecule: Molecule, nucleus: Nucleus) -> Iterator[Steroid]:
    if sum(system.count for system in ring_systems(molecule)) < nucleus.rings:
        return
    for match in molecule.matches(nucleus.smarts, unique=False):
        if _fused_carbocycles(molecule).isdisjoint(match):
            continue
        name, locants = numbered(molecule, dict(zip(nucleus.locants, match, strict=True)))
        yield Steroid(molecule, name, locants, nucleus.modification, frozenset(match))


def _is_hydrogenated(steroid: Steroid) -> bool:
    """Tells steroids from polycyclic arenes and fullerenes that hold the same four rings."""
    return len(steroid.nucleus & steroid.molecule.anchors("[CX4;R]")) >= _FEWEST_SATURATED


def _is_part_of_more(steroid: Steroid) -> bool:
    """Whether the nucleus is only four rings of another skeleton, such as hopane's B to E.

    A true steroid may have a further carbocycle too, but then has just its usual methyls.
    """
    sites, molecule = steroid.methyl_sites, steroid.molecule
    # The last is that of Diels-Alder adducts of a 5,7-diene.
    if sites in ((10, 13), (13,), (5, 8, 10, 13)) and not steroid.modification:
        return False
    if sites == _ANDRASTIN and steroid.groups("[CH3]", 12) and not steroid.modification:
        return False
    # An arene on ring D marks indole diterpenes; veratramine has one too, with a sterol's chain.
    arene = steroid.has_atom("c", 17) or steroid.has_atom("c", 16)
    if arene and not (steroid.modification == "C-nor-D-homo" and 25 in steroid.locants):
        return True
    # Three methyls around ring C mark hopanes and lupanes whose ring A is opened.
    if {8, 13, 14} <= set(sites) and not steroid.has_atom("[r3]", 13):
        return True
    touching = [
        ring
        for ring in rings_at(molecule, steroid.nucleus)
        if ring.size > 4 and not ring.heteroatoms and len(ring.atoms & steroid.nucleus) > 1
    ]
    # The side chain may close a ring with C-16 or C-18.
    further = [ring for ring in touching if not ring.atoms <= steroid.nucleus]
    bridged = len(touching) - len(further) > 4 - steroid.modification.count(",")
    return bridged or any(steroid.locants.get(20) not in ring.atoms for ring in further)


def _keeps_steroid_methyls(steroid: Steroid) -> bool:
    """Modified rings fit many terpenoids too; a steroid is known by where its methyls are."""
    molecule = steroid.molecule
    sites = steroid.methyl_sites
    # The Buxus alkaloids are pregnanes that keep the methyls of cycloartenol.
    if steroid.modification == "9(10->19)-abeo" and steroid.groups("[#7]", 20):
        return 13 in sites
    heteroatoms = sum(molecule.symbols[atom] != "C" for atom in steroid.nucleus)
    if heteroatoms > _MOST_HETEROATOMS or sites.count(4) > 1 or {5, 8, 9, 14} & set(sites):
        return False
    if heteroatoms and steroid.nucleus & molecule.anchors("C([CH3])([CH3])(@C)@C"):
        return False
    if 13 not in sites or not _is_hydrogenated(steroid) or _is_part_of_more(steroid):
        return False
    if steroid.modification in ("9,10-seco", "9(10->19)-abeo"):
        return True
    if steroid.modification.endswith("abeo"):
        # With a methyl at C-6, ring A was read back to front.
        return 21 in steroid.locants and not steroid.groups("[#6]", 6)
    if steroid.modification.endswith("seco") and steroid.groups("[#6]", 1, 2, 3, 11, 12):
        return False
    return 10 in sites or steroid.has_atom("a", 10) or steroid.has_atom("[#6]!@[#8]", 17)


def _best_apart(candidates: list[Steroid]) -> tuple[Steroid, ...]:
    """Of readings that share atoms, the one most like a natural steroid."""

    def unlikeness(steroid: Steroid) -> tuple[int, bool, list[int]]:
        order = ranks(steroid.molecule)
        placed = [order[atom] for atom in steroid.locants.values()]
        return -len(steroid.locants), not steroid.groups("[#8]", 3), placed

    if len(candidates) > 1:
        candidates = sorted(candidates, key=unlikeness)
    chosen: list[Steroid] = []
    for steroid in candidates:
        if all(steroid.nucleus.isdisjoint(other.nucleus) for other in chosen):
            chosen.append(steroid)
    return tuple(chosen)
