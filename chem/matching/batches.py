"""Molecules that are matched together, each pattern in the way that costs least.

The sieve rules out most patterns that fail. A pattern that many molecules are asked for is matched
in all of them at once, in arrays. RDKit matches the rest, one molecule at a time.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from molkind.chem.matching.sieve import Sieve
from molkind.chem.matching.traits import TypedAtoms
from molkind.chem.matching.vectorised import ArrayMatcher, BeyondArrays
from molkind.chem.molecule import Match, Molecule

# One match in arrays costs about as much as RDKit's on this many molecules and this share of all.
_WORTH_ARRAYS, _SHARE_WORTH_ARRAYS = 12, 0.08
# RDKit's time grows with the square of a molecule's size, and past this many atoms it shows.
_LARGE = 800
_WORTH_A_PLACE = 4
_FAILURES_BEFORE_A_SIEVE = 10_000


class Batch:
    """Molecules side by side. `possible` is as `Sieve.possible` gives it."""

    def __init__(
        self, molecules: Sequence[Molecule], sieve: Sieve | None, popular: frozenset[str]
    ) -> None:
        self._atoms = atoms = TypedAtoms(molecules)
        self.size = len(molecules)
        self._sizes: list[int] = atoms.graph.sizes.tolist()
        self.possible = sieve.possible(atoms) if sieve else {}
        self.asked: list[str] = []
        self.failed: list[str] = []
        self._popular = popular if len(molecules) >= _WORTH_ARRAYS else frozenset()
        self._tables: dict[tuple[str, bool], list[tuple[Match, ...]] | None] = {}
        self._usual = list(zip(molecules, atoms.usual, strict=True))

    def members(self) -> list[Molecule]:
        """Stand-ins for the molecules, whose patterns are matched with the batch's help."""
        return [
            _Member(molecule, self, place) if usual else molecule
            for place, (molecule, usual) in enumerate(self._usual)
        ]

    def neighbours(self, place: int) -> tuple[Match, ...]:
        """As `Molecule.neighbours`."""
        start = self._atoms.graph.starts[place]
        return self._neighbours[start : start + self._sizes[place]]

    @cached_property
    def _neighbours(self) -> tuple[Match, ...]:
        graph, edges = self._atoms.graph, self._atoms.graph.edges
        targets = tuple((edges.target - graph.starts[graph.owner[edges.target]]).tolist())
        bounds = [0, *edges.degrees().cumsum().tolist()]
        return tuple([targets[start:end] for start, end in pairwise(bounds)])

    @cached_property
    def _arrays(self) -> ArrayMatcher:
        return ArrayMatcher(self._atoms)

    def table(self, smarts: str, unique: bool, place: int) -> list[tuple[Match, ...]] | None:
        """Each molecule's matches, if the pattern is worth matching in all of them."""
        self.asked.append(smarts)
        if smarts not in self._popular and self._sizes[place] < _LARGE:
            return None
        if (smarts, unique) not in self._tables:
            try:
                self._tables[smarts, unique] = self._arrays.matches(smarts, unique=unique)
            except BeyondArrays:
                self._tables[smarts, unique] = None
        return self._tables[smarts, unique]


class _Member(Molecule):
    """A molecule that asks its batch before it asks RDKit. It shares all else with the original."""

    __slots__ = ("_batch", "_place")

    def __init__(self, molecule: Molecule, batch: Batch, place: int) -> None:
        self.__dict__ = molecule.__dict__
        self._batch, self._place = batch, place

    @cached_property
    def neighbours(self) -> tuple[Match, ...]:
        return self._batch.neighbours(self._place)

    def _search(self, smarts: str, unique: bool, first_only: bool = False) -> tuple[Match, ...]:
        batch = self._batch
        if not batch.possible.get(smarts, -1) >> self._place & 1:
            return ()
        if table := batch.table(smarts, unique, self._place):
            found = table[self._place]
        else:
            found = super()._search(smarts, unique, first_only)
        if not found:
            batch.failed.append(smarts)
        return found


class Batcher:
    """Learns, from batch to batch, which patterns are popular and which often fail."""

    def __init__(self) -> None:
        self._sieve: Sieve | None = None
        self._popular: frozenset[str] = frozenset()
        self._failures: Counter[str] = Counter()
        self._missed = 0
        self._patience = _FAILURES_BEFORE_A_SIEVE

    def batch(self, molecules: Sequence[Molecule]) -> Batch:
        """Put the molecules together."""
        return Batch(molecules, self._sieve, self._popular)

    def learn(self, batch: Batch) -> None:
        """Note what was asked of a batch. A few molecules do not pay for a sieve."""
        asked, enough = (
            Counter(batch.asked).items(),
            _WORTH_ARRAYS + _SHARE_WORTH_ARRAYS * batch.size,
        )
        self._popular = frozenset(smarts for smarts, count in asked if count >= enough)
        missed = [smarts for smarts in batch.failed if smarts not in batch.possible]
        self._failures.update(missed)
        self._missed += len(missed)
        if self._missed > self._patience:
            self._patience *= 2
            often = [one for one, count in self._failures.items() if count >= _WORTH_A_PLACE]
            self._sieve = Sieve(often)
