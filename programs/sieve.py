"""Rules out most patterns that cannot match a molecule, all at once and without matching.

A star is an atom with its neighbours. A pattern can match only if each of its stars fits a star
of the molecule. Every star of every pattern is a bit in one long integer, so a few operations on
such integers test them all.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache, lru_cache, reduce
from itertools import permutations
from operator import and_, or_

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query
from molkind.programs.traits import Traits, allowed_traits, atom_traits

_ARMS = 4
_WORTH_A_PLACE = 4
_FAILURES_BEFORE_A_SIEVE = 10_000
_REMEMBERED_STARS = 16_384
Values = tuple[int, ...]
Star = tuple[Traits, ...]


class Sieve:
    """For a fixed set of patterns."""

    def __init__(self, patterns: Collection[str]) -> None:
        self.patterns = frozenset(patterns)
        # By place in a star, the centre first: the bits of the stars that have these traits there.
        self._places: list[dict[Traits | None, int]] = [defaultdict(int) for _ in range(1 + _ARMS)]
        self._ends: dict[int, str] = {}
        self._first_stars = self._first_of_equals = self._guards = 0
        bit = 1
        for smarts in patterns:
            self._first_stars |= bit
            for star, count in _stars(smarts).items():
                self._first_of_equals |= bit
                bits = (bit << count) - bit
                for place, table in enumerate(self._places):
                    table[star[place] if place < len(star) else None] |= bits
                bit <<= count
            self._guards |= bit
            self._ends[bit.bit_length()] = smarts
            bit <<= 1
        self._none = dict.fromkeys(patterns, False)
        self._fields = [_by_field(table) for table in self._places]
        # Atoms with the same traits are of one kind, which has a number and a list of what it fits.
        self._kinds: dict[Values, int] = {}
        self._fitting_kind: list[list[int]] = []
        self._fitting_star = lru_cache(_REMEMBERED_STARS)(self._fit_star)

    def absent(self, molecule: Molecule) -> dict[str, bool]:
        """Patterns that do not match, each with the value False."""
        traits = atom_traits(molecule)
        if traits is None:
            return {}
        for values in set(traits).difference(self._kinds):
            self._kinds[values] = len(self._kinds)
            self._fitting_kind.append(self._fit_atom(values))
        kinds = list(map(self._kinds.__getitem__, traits))
        found, first = 0, self._first_of_equals
        for centre, bonded in zip(kinds, molecule.neighbours, strict=True):
            fitting = self._fitting_star(centre, *sorted(map(kinds.__getitem__, bonded)))
            # Equal stars of a pattern lie side by side, and an atom fills only the next of them.
            found |= ((found + found) | first) & fitting
        # Adding one carries into the bit after a pattern's stars only if all of them are set.
        possible = (found + self._first_stars) & self._guards
        absent = self._none.copy()
        while possible:
            end = possible.bit_length()
            del absent[self._ends[end]]
            possible ^= 1 << (end - 1)
        return absent

    def _fit_atom(self, values: Values) -> list[int]:
        """For each place, the stars that allow such an atom there or have no atom there."""
        return [
            table.get(None, 0)
            | reduce(
                and_,
                (
                    reduce(or_, (bits for mask, bits in field.items() if mask >> value & 1), 0)
                    for field, value in zip(fields, values, strict=True)
                ),
            )
            for table, fields in zip(self._places, self._fields, strict=True)
        ]

    def _fit_star(self, centre: int, *bonded: int) -> int:
        """The stars that fit an atom of this kind, with neighbours of these kinds."""
        fitting = self._fitting_kind[centre][0]
        if len(bonded) > _ARMS:
            return fitting
        arms = 0
        for order in set(permutations(bonded)):
            fits = (self._fitting_kind[kind][place] for place, kind in enumerate(order, 1))
            arms |= reduce(and_, fits, fitting)
        return arms


def _by_field(table: dict[Traits | None, int]) -> list[dict[int, int]]:
    """For each trait, the stars by the values that they allow."""
    fields: list[dict[int, int]] = [defaultdict(int) for _ in Traits._fields]
    for traits, bits in table.items():
        for field, mask in zip(fields, traits or (), strict=False):
            field[mask] |= bits
    return fields


@cache
def _stars(smarts: str) -> Counter[Star]:
    """The pattern's stars. A centre's degree says that no arm is lacking."""
    pattern = query(smarts)
    allowed = allowed_traits(pattern)
    return Counter(
        (centre, *sorted(allowed[other.GetIdx()] for other in atom.GetNeighbors())[:_ARMS])
        for centre, atom in zip(allowed, pattern.GetAtoms(), strict=True)
    )


class Sifter:
    """Keeps a sieve of the patterns that have often failed. A few molecules do not pay for one."""

    def __init__(self) -> None:
        self._sieve: Sieve | None = None
        self._failures: Counter[str] = Counter()
        self._missed = 0
        self._patience = _FAILURES_BEFORE_A_SIEVE

    def prepare(self, molecule: Molecule) -> None:
        """Tell the molecule what it need not match."""
        if self._sieve:
            absent = self._sieve.absent(molecule)
            absent.update(molecule.known_patterns)
            molecule.known_patterns = absent

    def learn(self, molecule: Molecule) -> None:
        """Note the patterns that were matched in vain, and widen the sieve now and then."""
        held = self._sieve.patterns if self._sieve else ()
        missed = [smarts for smarts in molecule.failed_patterns if smarts not in held]
        self._failures.update(missed)
        self._missed += len(missed)
        if self._missed > self._patience:
            self._patience *= 2
            often = [one for one, count in self._failures.items() if count >= _WORTH_A_PLACE]
            self._sieve = Sieve(often)
