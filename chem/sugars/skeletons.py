"""Finds the carbon chains that are sugars, cyclic or open. `sugars` numbers and names them."""

from collections.abc import Iterator
from typing import NamedTuple

from molkind.chem.molecule import Match, Molecule

__all__: list[str] = []

_RINGS = ("[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1")
_IMINO_RINGS = ("[NX3R1]1[CX4]C[CX4][CX4]1", "[NX3R1]1[CX4]C[CX4]C[CX4]1")
_AZA_RINGS = ("C1[#7,#16;!$(*C=O)]~*~*~*1", "C1[#7,#16;!$(*C=O)]~*~*~*~*1")
# A glycerol phosphate on a heteroarene, as in the paths to histidine and tryptophan.
_ARYL_GLYCEROL = "[CH2;$(COP)][CH;$(C[OH])][CH;$(C([OH])c)]"
_DIOL = "[CX4]([OX2])C~[O,N]"
# A screen: every sugar has two functional carbons in a row, or an anomeric carbon in a ring.
MAY_BE_SUGAR = (_DIOL, "[!#6;!#1]!@[CX4;r5,r6]@[OX2,SX2]")
_HETEROCYCLES = ("C(@[#7])@C@[#7]", "C1N=COC1")
_NUCLEOBASES = ("n1cccnc1=O", "n1cnc2cncnc12")
_SHORT_ACIDS = ("C(Oc)C(=O)[O,N]", "C(Oc)CC(=O)[O,N]", "C(N)C(=O)[O,N]")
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
    if not any(map(molecule.has, MAY_BE_SUGAR)):
        return []
    finder = _Finder(molecule)
    taken: set[int] = set()
    found = []
    for skeleton in sorted(finder.cyclic(), key=finder.rank):
        if taken.isdisjoint(skeleton.carbons):
            taken.update(skeleton.carbons)
            found.append(skeleton)
    for glycerol in molecule.matches(_ARYL_GLYCEROL):
        taken.update(glycerol)
        found.append(Skeleton(glycerol))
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
        self.olefinic = molecule.anchors("[#6]=,#[#6]")
        self.carbinols = molecule.anchors("[CX4]!@[OX2]")

    @property
    def in_rings(self) -> frozenset[int]:
        return self.molecule.anchors("[#6R]@[#6]")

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
        if len(self.carbinols) >= 3:
            for smarts in _IMINO_RINGS:
                for ring in self.molecule.matches(smarts, unique=False):
                    skeleton = self._read_ring(ring)
                    if skeleton and self._is_iminosugar(skeleton):
                        yield skeleton

    def _is_iminosugar(self, found: Skeleton) -> bool:
        """Whether a ring closed by nitrogen is a plain polyol, as deoxynojirimycin is."""
        return found.closure != "C-glycosyl" and self._alcohols(found.carbons) >= 3

    def _read_ring(self, ring: Match) -> Skeleton | None:
        """The sugar whose anomeric carbon is `ring[1]`, if there is one."""
        first, last = ring[1], ring[-1]
        exocyclic = [atom for atom in self.heteroatoms_on(first) if atom != ring[0]]
        head = self.carbons_on(first, ring)
        if len(head) == 2:
            # A C-nucleoside may have a second carbon there, as remdesivir has.
            head = [atom for atom in head if atom in self.aromatic] or head
        if len(exocyclic) > 1 or len(head) > 1 or last in self.carbonyls:
            return None
        if last in self.neighbours[first]:
            return None  # The rim of an epoxycycloalkane.
        decorated = self.functional(ring[2:-1])
        if not exocyclic and (self.symbols[ring[0]] == "S" or not decorated):
            return None
        glycosidic = not head and decorated >= 2 and first in self.carbinols
        branches = self._branches(ring, any_size=glycosidic)
        tail, ended = self._tail(ring)
        if branches is None or self._is_alkaloid_ring(ring, tail):
            return None
        if not ended and not self._may_be_cut(exocyclic, decorated, tail[0]):
            return None
        branches += tuple(self.carbons_on(last, ring + tail))
        if branches and not self.olefinic.isdisjoint(ring):
            return None
        if head and (head[0] in self.aromatic or self.carbons_on(head[0], ring)):
            found = Skeleton(ring[1:] + tail, ring, "C-glycosyl", head[0], branches)
            return found if ended and self._is_c_glycosyl(found, tail, bool(exocyclic)) else None
        carbons = (*head, *ring[1:], *tail)
        deoxy = len(carbons) - self.functional(carbons)
        if len(carbons) == 4 and deoxy:
            return None
        if not exocyclic:
            fits = deoxy <= 1 and len(carbons) >= 5 and self._alcohols(carbons)
            return Skeleton(carbons, ring, "anhydro", None, branches) if fits else None
        if first in self.carbonyls:
            # An unsaturated lactone is a sugar only if it is an enediol, as ascorbic acid is.
            plain = self.olefinic.isdisjoint(ring) or self._is_polyol(ring[1:])
            if deoxy and (branches or self._bears_nitrogen(carbons)):
                return None
            if len(self.heteroatoms_on(last)) > 1:
                return None  # An acylal.
            fits = deoxy <= 1 and ended and plain and self._alcohols(carbons)
            return Skeleton(carbons, ring, "lactone", None, branches) if fits else None
        allowed = 2 + (len(carbons) > 7) if head or branches else len(carbons) // 2
        fits = deoxy <= allowed and self.functional(carbons) >= 3 + bool(head)
        # A nucleobase marks a pentose as one, however few of its hydroxy groups are left.
        if not fits and len(carbons) == len(ring) == 5 and ended and not (head or branches):
            fits = exocyclic[0] in self.molecule.anchors(*_NUCLEOBASES)
        return Skeleton(carbons, ring, "acetal", exocyclic[0], branches) if fits else None

    def _may_be_cut(self, exocyclic: list[int], decorated: int, last: int) -> bool:
        """Whether a ring is a sugar although its chain runs on into a larger skeleton."""
        if any(self.symbols[atom] == "N" for atom in exocyclic):
            return decorated > 0  # As in a cyclonucleoside.
        return bool(exocyclic) and decorated >= 2 and last not in self.in_rings

    def _is_c_glycosyl(self, found: Skeleton, tail: Match, ketal: bool) -> bool:
        """Whether the ring is too rich in oxygen to be the oxane of a polyketide."""
        ring, aglycone = found.ring, found.anomeric_group
        assert aglycone is not None
        if len(found.carbons) < 5 or not self.olefinic.isdisjoint(ring):
            return False
        oxygenated = self.molecule.anchors("C[OX2]").intersection(ring[2:-1] + tail)
        if not oxygenated or not self._is_polyol(tail[:-1]):
            return False
        if tail and len(self.heteroatoms_on(ring[-1])) > 1:
            return False  # The far side of the ring is a ketal.
        groups = self.functional(ring[2:-1])
        if ketal:
            return groups >= 3
        chain, ended = self._walk(aglycone, ring[1])
        if ended and self._is_polyol(chain):
            return False  # That side is the rest of the sugar's own chain.
        return groups + self._alcohols(tail) >= (2 if aglycone in self.aromatic else 3)

    def _is_alkaloid_ring(self, ring: Match, tail: Match) -> bool:
        """Whether a ring of N or S is fused on, with few oxygens, as in loline or molybdopterin."""
        return self._alcohols(ring[2:] + tail) < 2 and any(
            match[0] in ring and match[1] != ring[0] and len(set(match) & set(ring)) > 1
            for smarts in _AZA_RINGS
            for match in self.molecule.matches(smarts, unique=False)
        )

    def _alcohols(self, carbons: Match) -> int:
        """How many of these are saturated, and bear an oxygen that is in no small ring."""
        return len(self.carbinols.intersection(carbons))

    def _bears_nitrogen(self, carbons: Match) -> bool:
        return any(self.symbols[n] == "N" for carbon in carbons for n in self.neighbours[carbon])

    def _is_polyol(self, carbons: Match) -> bool:
        return self.functional(carbons) == len(carbons)

    def _branches(self, ring: Match, *, any_size: bool) -> Match | None:
        """Side chains of up to two carbons. None for a ring, or for a longer one not allowed."""
        found: list[int] = []
        for carbon in ring[2:-1]:
            for root in self.carbons_on(carbon, ring):
                limit = 2 if self.heteroatoms_on(carbon) else 1
                branch = self.joined_carbons(root, limit, (carbon,))
                if len(branch) > limit:
                    if not any_size or not self.in_rings.isdisjoint(branch):
                        return None
                    branch = [root]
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
        """These carbons in order, if they are a polyol with at most a one-carbon branch."""
        if not self.aromatic.isdisjoint(joined):
            return None
        # Only the enol or enamine form of a keto sugar may have a C=C bond.
        olefinic = tuple(self.olefinic.intersection(joined))
        enol = len(olefinic) == 2 and self.functional(olefinic)
        if olefinic and not (enol and self._alcohols(tuple(joined)) >= 3):
            return None
        branches = self._open_branch(joined)
        length = len(joined) - len(branches)
        ends = [c for c in joined if c not in branches and len(self.carbons_on(c, branches)) == 1]
        if len(ends) != 2 or not 3 + len(branches) <= length <= _LONGEST:
            return None
        carbons = tuple(self.joined_carbons(ends[0], _LONGEST, branches))
        if len(carbons) != length or any(len(self.carbons_on(c, branches)) > 2 for c in carbons):
            return None
        fits = self._is_open_sugar(carbons) and not self._is_look_alike(carbons)
        return Skeleton(carbons, branches=branches) if fits else None

    def _is_look_alike(self, carbons: Match) -> bool:
        """Whether the chain is in an azacycle, a macrolide, or a short aryloxy or amino acid."""
        molecule, chain = self.molecule, set(carbons)
        if self._bears_nitrogen(carbons) and chain & molecule.anchors(*_HETEROCYCLES):
            return True
        if chain.isdisjoint(self.carbonyls):
            return False
        if len(carbons) <= 4:
            return bool(chain & molecule.anchors(*_SHORT_ACIDS))
        deoxy = len(carbons) - self.functional(carbons)
        return deoxy > 1 and bool(chain & molecule.anchors("[CH2;R]@C=O"))

    def _open_branch(self, joined: list[int]) -> Match:
        """A methyl group on a fork, or else a CH2OH or CHO group on a tertiary alcohol."""
        options = [
            atom
            for fork in joined
            if len(self.carbons_on(fork)) == 3
            for atom in self.carbons_on(fork)
            if len(self.neighbours[atom]) == 1
            or (
                len(self.neighbours[atom]) == 2
                and self.heteroatoms_on(atom)
                and fork in self.carbinols
            )
        ]
        return tuple(sorted(options, key=self._bulk)[:1])

    def _bulk(self, carbon: int) -> tuple[bool, int]:
        heteroatoms = self.heteroatoms_on(carbon)
        return carbon in self.carbonyls, sum(len(self.neighbours[atom]) for atom in heteroatoms)

    def _is_open_sugar(self, carbons: Match) -> bool:
        groups = [self.heteroatoms_on(carbon) for carbon in carbons]
        heteroatoms = [atom for group in groups for atom in group]
        if len(set(heteroatoms)) < len(heteroatoms):
            return False
        borne = dict(zip(carbons, groups, strict=True))
        oxo = {carbon for carbon in self.carbonyls.intersection(carbons) if len(borne[carbon]) == 1}
        # Sulfur stands for oxygen only in an aldose or ketose, which keeps out thiol acids.
        like_oxygen = ("O", "S") if oxo else ("O",)
        oxygenated = {c for c in carbons if any(self.symbols[n] in like_oxygen for n in borne[c])}
        length, alcohols = len(carbons), len(oxygenated - self.carbonyls)
        ends = {carbons[0], carbons[-1]}
        if length == 6 and oxo & ends and oxo >= self.carbonyls & ends:
            # Hexoses of antibiotics, such as rhodinose and forosamine, keep few oxygens.
            return alcohols > 0 and self.functional(carbons) - len(oxo) >= 2
        if len(oxo) > 1:
            alcohols += 1  # A second aldehyde or ketone is an oxidised alcohol.
        lacking = 0 if length == 3 else 1 if length <= 5 else 2 if length <= 7 else 3
        if oxo and length == 7 and self._bears_nitrogen(carbons):
            lacking += 1  # As in the amino deoxy sugar acids that lead to shikimate.
        if length == 4 and not all(groups) and not self._is_free_methyl_triose(carbons):
            return False  # Only a triol, or a dihydroxy acid or ketone.
        return alcohols >= 2 and length - len(oxygenated) <= lacking

    def _is_free_methyl_triose(self, carbons: Match) -> bool:
        """Whether four carbons are the whole skeleton, with a carbonyl group and a methyl end."""
        return (
            self.molecule.elements["C"] == 4
            and not self.carbonyls.isdisjoint(carbons)
            and self._is_polyol(carbons[1:-1])
        )
