"""Finds the carbon chains that are sugars, cyclic or open. `sugars` numbers and names them."""

from collections.abc import Iterator
from typing import NamedTuple

from molkind.chem.molecule import Match, Molecule

__all__: list[str] = []

_RINGS = ("[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1")
_DIOL = "[CX4]([OX2])C~[O,N]"
_LONGEST = 10
_LONGEST_TAIL = 5
# Where two readings share a carbon, the earlier one here is the sugar.
_PRECEDENCE = ("acetal", "lactone", "C-glycosyl", "anhydro")


class Skeleton(NamedTuple):
    """A chain from C-1. `ring` is its heteroatom, then its carbons from the anomeric one."""

    carbons: Match
    ring: Match = ()
    closure: str = ""
    anomeric_group: int | None = None
    branches: Match = ()


def skeletons(molecule: Molecule) -> list[Skeleton]:
    """The molecule's sugar chains, which share no carbon. An open chain may run either way."""
    if not molecule.has(_DIOL) and not any(map(molecule.has, _RINGS)):
        return []
    finder = _Finder(molecule)
    taken: set[int] = set()
    found = []
    for skeleton in sorted(finder.cyclic(), key=finder.rank):
        if taken.isdisjoint(skeleton.carbons):
            taken.update(skeleton.carbons)
            found.append(skeleton)
    for seed in sorted(molecule.anchors(_DIOL)):
        if seed not in taken:
            carbons = finder.joined_carbons(seed, _LONGEST + 1)
            if taken.isdisjoint(carbons) and (chain := finder.open_chain(carbons)):
                found.append(chain)
            taken.update(carbons)
    return found


class _Finder:
    def __init__(self, molecule: Molecule) -> None:
        self.molecule = molecule
        self.symbols = molecule.symbols
        self.neighbours = molecule.neighbours
        self.carbonyls = molecule.anchors("[#6]=O")
        self.aromatic = molecule.anchors("c")

    def carbons_on(self, atom: int, besides: Match = ()) -> list[int]:
        return [n for n in self.neighbours[atom] if self.symbols[n] == "C" and n not in besides]

    def heteroatoms_on(self, atom: int) -> list[int]:
        return [n for n in self.neighbours[atom] if self.symbols[n] not in ("C", "H")]

    def functional(self, carbons: Match) -> int:
        return sum(bool(self.heteroatoms_on(carbon)) for carbon in carbons)

    def joined_carbons(self, start: int, limit: int, besides: Match = ()) -> list[int]:
        """The carbons that C-C bonds join to `start`; the search stops once past the limit."""
        found = [start]
        for carbon in found:
            found += [atom for atom in self.carbons_on(carbon, besides) if atom not in found]
            if len(found) > limit:
                break
        return found

    def rank(self, skeleton: Skeleton) -> tuple[int, ...]:
        return (
            _PRECEDENCE.index(skeleton.closure),
            -len(skeleton.carbons),
            skeleton.carbons.index(skeleton.ring[1]) if skeleton.closure == "anhydro" else 0,
            -len(skeleton.ring),
            -len(self.heteroatoms_on(skeleton.carbons[0])),
        )

    def cyclic(self) -> Iterator[Skeleton]:
        for smarts in _RINGS:
            for ring in self.molecule.matches(smarts, unique=False):
                if skeleton := self._read_ring(ring):
                    yield skeleton

    def _read_ring(self, ring: Match) -> Skeleton | None:
        """The sugar whose anomeric carbon is `ring[1]`, if there is one."""
        first, inner, last = ring[1], ring[2:-1], ring[-1]
        exocyclic = [atom for atom in self.heteroatoms_on(first) if atom != ring[0]]
        head = self.carbons_on(first, ring)
        if len(head) == 2:
            # A C-nucleoside may have a second carbon there, as remdesivir has.
            head = [atom for atom in head if atom in self.aromatic]
            if not head:
                return None
        if len(exocyclic) > 1 or len(head) > 1 or last in self.carbonyls:
            return None
        if not exocyclic and (self.symbols[ring[0]] != "O" or not self.functional(inner)):
            return None
        branches = self._branches(ring)
        if branches is None:
            return None
        tail, ended = self._tail(ring)
        decorated = self.functional(inner)
        if not ended and (not exocyclic or decorated < 2 or first in self.carbonyls):
            return None
        branches += tuple(self.carbons_on(last, ring + tail))
        aryl = not self.aromatic.isdisjoint(head)
        if aryl or (head and self.carbons_on(head[0], ring)):
            carbons = ring[1:] + tail
            enough = decorated >= 3 if exocyclic else decorated + self.functional(tail) >= 3 - aryl
            if not (enough and ended and len(carbons) >= 5 and self._is_polyol(tail[:-1])):
                return None
            if not exocyclic and self._is_plain_tail(head[0], first):
                return None
            return Skeleton(carbons, ring, "C-glycosyl", head[0], branches)
        carbons = (*head, *ring[1:], *tail)
        deoxy = len(carbons) - self.functional(carbons)
        if len(carbons) == 4 and deoxy:
            return None
        if not exocyclic or first in self.carbonyls:
            fits = deoxy <= 1 and (exocyclic or len(carbons) >= 5) and self._has_alcohols(carbons)
            closure = "lactone" if exocyclic else "anhydro"
            return Skeleton(carbons, ring, closure, None, branches) if fits else None
        allowed = 2 if head or branches else len(carbons) // 2
        if deoxy > allowed or self.functional(carbons) < 3 + bool(head):
            return None
        return Skeleton(carbons, ring, "acetal", exocyclic[0], branches)

    def _has_alcohols(self, carbons: Match) -> bool:
        """Whether a saturated carbon bears an oxygen outside a ring, unlike those of furanones."""
        return any(match[0] in carbons for match in self.molecule.matches("[CX4]!@[OX2]"))

    def _is_polyol(self, carbons: Match) -> bool:
        return self.functional(carbons) == len(carbons)

    def _is_plain_tail(self, start: int, origin: int) -> bool:
        """Whether this side is the rest of the sugar's own chain, and so no aglycone."""
        chain, ended = self._walk(start, origin)
        return ended and self._is_polyol(chain)

    def _branches(self, ring: Match) -> Match | None:
        """Side chains of up to two carbons. A larger one, or a fused carbocycle, gives None."""
        found: list[int] = []
        for carbon in ring[2:-1]:
            for root in self.carbons_on(carbon, ring):
                limit = 2 if self.heteroatoms_on(carbon) else 1
                branch = self.joined_carbons(root, limit, (carbon,))
                if len(branch) > limit:
                    return None
                found += branch
        return tuple(found) if len(found) <= 3 else None

    def _tail(self, ring: Match) -> tuple[Match, bool]:
        """The chain beyond the ring, and whether it ends there. If not, only its first carbon."""
        walks = [self._walk(root, ring[-1]) for root in self.carbons_on(ring[-1], ring)]
        if not walks:
            return (), True
        chain, _ = max(walks, key=lambda walk: (walk[1], len(walk[0]), self.functional(walk[0])))
        ended = all(walk[1] for walk in walks)
        return (chain if ended else chain[:1]), ended

    def _walk(self, start: int, origin: int) -> tuple[Match, bool]:
        chain = [origin, start]
        while len(chain) <= _LONGEST_TAIL + 1 and chain[-1] not in self.aromatic:
            onward = self.carbons_on(chain[-1], (chain[-2],))
            if len(onward) != 1:
                return tuple(chain[1:]), not onward
            chain += onward
        return tuple(chain[1:]), False

    def open_chain(self, joined: list[int]) -> Skeleton | None:
        """These carbons in order, if they are a polyol with at most a methyl branch."""
        methyls = tuple(
            atom
            for atom in joined
            if len(self.neighbours[atom]) == 1
            and len(self.carbons_on(self.neighbours[atom][0])) == 3
        )
        length = len(joined) - len(methyls)
        if len(methyls) > 1 or not 3 + len(methyls) <= length <= _LONGEST:
            return None
        ends = [c for c in joined if c not in methyls and len(self.carbons_on(c, methyls)) == 1]
        if len(ends) != 2:
            return None
        carbons = tuple(self.joined_carbons(ends[0], _LONGEST, methyls))
        if len(carbons) != length or any(len(self.carbons_on(c, methyls)) > 2 for c in carbons):
            return None
        groups = [self.heteroatoms_on(carbon) for carbon in carbons]
        heteroatoms = [atom for group in groups for atom in group]
        if len(set(heteroatoms)) < len(heteroatoms):
            return None
        oxygenated = [any(self.symbols[atom] == "O" for atom in group) for group in groups]
        alcohols = sum(
            o and c not in self.carbonyls for o, c in zip(oxygenated, carbons, strict=True)
        )
        lacking = 0 if length == 3 else 1 if length <= 5 else 2 if length <= 7 else 3
        aldehyde = any(
            carbon in self.carbonyls and len(self.neighbours[carbon]) == 2 for carbon in ends
        )
        if aldehyde and length == 6:
            lacking = 3  # As in rhodinose and daunosamine.
        if alcohols < 2 or length - sum(oxygenated) > lacking:
            return None
        # With four carbons, a deoxy alditol or acid is only a triol or a dihydroxy acid.
        if length == 4 and not all(groups):
            return None
        if any(first in carbons for first, _ in self.molecule.matches("[#6]=,#,:[#6]")):
            return None
        return Skeleton(carbons, branches=methyls)
