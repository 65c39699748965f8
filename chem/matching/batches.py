"""Molecules that are matched together, each pattern in the way that costs least.

A pattern that enough molecules are asked for is matched in all of them at once, in arrays. RDKit
matches the rest, one molecule at a time. Where molecules come a few at a time, a sieve rules out
most patterns that fail. A set of a batch's molecules is an integer, with a bit for each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import compress, count, pairwise
from math import inf

from molkind.chem.matching.plans import Plan, Shape, pattern_of
from molkind.chem.matching.sieve import Sieve
from molkind.chem.matching.tables import EmptyTable, PackedTable
from molkind.chem.matching.traits import TypedAtoms
from molkind.chem.matching.vectorised import ArrayMatcher, BeyondArrays
from molkind.chem.molecule import Match, Molecule, Table

# One match in arrays costs about as much as RDKit's on this many molecules and this share of all.
_WORTH_ARRAYS, _SHARE_WORTH_ARRAYS = 10, 0.01
# RDKit's time grows with the square of a molecule's size, and past this many atoms it shows.
_LARGE = 800
# Arrays rule patterns out faster than a sieve does in a batch of more molecules.
_MOST_TO_SIFT = 100
# The sieve takes a pattern that so many batches have asked for.
_WORTH_A_PLACE = 2
_SEARCHES_BEFORE_A_SIEVE = 10_000
_EMPTY = EmptyTable()
_DIGITS = bytes.maketrans(b"01", b"\0\1")


def places_in(molecules: int) -> Iterable[int]:
    """The places of a set's molecules, in order."""
    # A full set is read faster from its digits, and a sparse one bit by bit.
    if molecules.bit_count() * 6 > molecules.bit_length() + 24:
        return compress(count(), f"{molecules:b}".encode().translate(_DIGITS)[::-1])
    places = []
    while molecules:
        places.append(place := molecules.bit_length() - 1)
        molecules ^= 1 << place
    return reversed(places)


class Batch:
    """Molecules side by side, each of which RDKit matches."""

    def __init__(self, molecules: Sequence[Molecule]) -> None:
        self.molecules = molecules
        self._possible: dict[str, int] = {}

    def having(self, patterns: Iterable[str], among: int) -> int:
        """Those of the molecules in which one of the patterns matches."""
        found = 0
        for smarts in patterns:
            if untried := (among ^ found) & self._possible.get(smarts, -1):
                found |= self._having(smarts, untried)
        return found

    def _having(self, smarts: str, among: int) -> int:
        found = 0
        for place in places_in(among):
            if self.molecules[place].has(smarts):
                found |= 1 << place
        return found


class _TypedBatch(Batch):
    """A batch whose atoms are in arrays. A pattern that is asked for `enough` is sought in them.

    That narrows down the molecules in which it is `possible`, and mostly makes them `certain`.
    """

    def __init__(
        self,
        molecules: Sequence[Molecule],
        sieve: Sieve | None,
        popular: set[str],
        plans: dict[Shape, Plan],
    ) -> None:
        super().__init__(molecules)
        self._atoms = atoms = TypedAtoms(molecules)
        self._plans, self._popular = plans, popular
        self._possible = sieve.possible(atoms) if sieve else {}
        self.enough = _WORTH_ARRAYS + _SHARE_WORTH_ARRAYS * len(molecules)
        if len(molecules) < 2 * _WORTH_ARRAYS:
            self.enough, self._popular = inf, set()
        self._asked: dict[str, int] = defaultdict(int)
        self._unusual = sum(1 << place for place, usual in enumerate(atoms.usual) if not usual)
        large = (atoms.graph.sizes >= _LARGE).nonzero()[0].tolist()
        self._large = sum(1 << place for place in large)
        self._tables: tuple[dict[str, PackedTable], dict[str, PackedTable]] = {}, {}
        self._tried: set[str] = set()
        self._certain: dict[str, int] = {}
        for place, bonded in enumerate(self._neighbours()):
            if atoms.usual[place]:
                molecules[place].enter_batch(self, place, bonded, atoms.graph.symbols(place))

    def _having(self, smarts: str, among: int) -> int:
        if among := self._hopeful(smarts, among):
            if smarts not in self._certain:
                # Each molecule now asks for itself, and would be counted twice.
                self._asked[smarts] -= among.bit_count()
                return super()._having(smarts, among)
            if odd := among & self._unusual:
                return among ^ odd | super()._having(smarts, odd)
        return among

    def has(self, smarts: str, place: int) -> bool | None:
        """Whether the pattern matches a molecule, or None if that is for RDKit to find."""
        if (certain := self._certain.get(smarts)) is not None:
            self._asked[smarts] += 1
            return certain >> place & 1 == 1
        if not self._hopeful(smarts, 1 << place):
            return False
        return smarts in self._certain or None

    def table(self, smarts: str, unique: bool, place: int) -> Table | None:
        """A table that holds a molecule's matches, or None if they are for RDKit to find."""
        if table := self._tables[unique].get(smarts):
            return table
        if not self._hopeful(smarts, 1 << place):
            return _EMPTY
        if smarts in self._certain and pattern_of(smarts).reached_from is not None:
            table = self._tables[unique][smarts] = self._arrays.matches(smarts, unique=unique)
        return table

    def demand(self) -> dict[str, int]:
        """How many times each pattern was asked for."""
        for tables in self._tables:
            for smarts, table in tables.items():
                self._asked[smarts] += table.asked
        return self._asked

    def _hopeful(self, smarts: str, among: int) -> int:
        """Those that the pattern may match. It is sought in the arrays once that pays."""
        if smarts in self._tried:
            self._asked[smarts] += among.bit_count()
        elif among := among & self._possible.get(smarts, -1):
            asked = self._asked[smarts] = self._asked[smarts] + among.bit_count()
            if asked >= self.enough or smarts in self._popular or among & self._large:
                self._tried.add(smarts)
                with suppress(BeyondArrays):
                    self._possible[smarts] = self._arrays.possible(smarts) | self._unusual
                    if pattern_of(smarts).exact:
                        self._certain[smarts] = self._possible[smarts]
        return among and among & self._possible.get(smarts, -1)

    @cached_property
    def _arrays(self) -> ArrayMatcher:
        return ArrayMatcher(self._atoms, self._plans)

    def _neighbours(self) -> list[tuple[Match, ...]]:
        graph, edges = self._atoms.graph, self._atoms.graph.edges
        targets = tuple((edges.target - graph.starts[graph.owner[edges.target]]).tolist())
        bounds = [0, *edges.degrees().cumsum().tolist()]
        bonded = tuple([targets[start:end] for start, end in pairwise(bounds)])
        return [bonded[start:end] for start, end in pairwise([*graph.starts.tolist(), edges.size])]


class Batcher:
    """Learns, from batch to batch, which patterns are asked for most."""

    def __init__(self) -> None:
        self._plans: dict[Shape, Plan] = {}
        self._popular: set[str] = set()
        self._sieve: Sieve | None = None
        self._sifted: set[str] = set()
        self._wanted: Counter[str] = Counter()
        self._missed = 0
        self._patience = _SEARCHES_BEFORE_A_SIEVE

    @contextmanager
    def together(self, molecules: Sequence[Molecule]) -> Iterator[Batch]:
        """While this lasts, the molecules' patterns are matched with the batch's help."""
        few = len(molecules) <= _MOST_TO_SIFT
        sieve = self._current_sieve() if few else None
        batch = _TypedBatch(molecules, sieve, self._popular, self._plans)
        try:
            yield batch
        finally:
            for molecule in molecules:
                molecule.forget()
        demand = batch.demand()
        if batch.enough < inf:
            self._popular = {smarts for smarts, times in demand.items() if times >= batch.enough}
        if few:
            missed = demand.keys() - self._sifted
            self._wanted.update(missed)
            self._missed += sum(map(demand.__getitem__, missed))

    def _current_sieve(self) -> Sieve | None:
        """A few molecules do not pay for a sieve, so it is made when enough searches were run."""
        if self._missed > self._patience:
            self._patience = 2 * self._missed
            self._sifted = {one for one, times in self._wanted.items() if times >= _WORTH_A_PLACE}
            self._sieve = Sieve(self._sifted)
        return self._sieve
