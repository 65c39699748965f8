"""Rules out most patterns that cannot match a molecule, all at once and without matching.

A star is an atom with its neighbours. A pattern can match only if each of its stars fits a star
of the molecule. Every star of every pattern is a bit in one long integer, so a few operations on
such integers test them all.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache, reduce
from itertools import permutations
from operator import and_, or_

import numpy as np

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query
from molkind.programs.traits import Traits, allowed_traits, atom_traits, needed_patterns

_ARMS = 4
_WORTH_A_PLACE = 4
_FAILURES_BEFORE_A_SIEVE = 10_000
_REMEMBERED_STARS = 16_384
Values = tuple[int, ...]
Star = tuple[Traits, ...]


class Sieve:
    """For a fixed set of patterns."""

    def __init__(self, patterns: Collection[str]) -> None:
        # By place in a star, the centre first: the bits of the stars that have these traits there.
        self._places: list[dict[Traits | None, int]] = [defaultdict(int) for _ in range(1 + _ARMS)]
        self._names = list(patterns)
        self._first_stars = self._first_of_equals = 0
        guards = []
        bit = 1
        for smarts in self._names:
            self._first_stars |= bit
            for star, count in _stars(smarts).items():
                self._first_of_equals |= bit
                bits = (bit << count) - bit
                for place, table in enumerate(self._places):
                    table[star[place] if place < len(star) else None] |= bits
                bit <<= count
            guards.append(bit.bit_length() - 1)
            bit <<= 1
        self._size = bit.bit_length() // 8 + 1
        self._guard_bytes, self._guard_bits = np.divmod(np.array(guards, dtype=np.intp), 8)
        self._fields = [_by_field(table) for table in self._places]
        # Atoms with the same traits are of one kind, which has a number and a list of what it fits.
        self._kinds: dict[Values, int] = {}
        self._fitting_kind: list[list[int]] = []
        self._fitting_star = lru_cache(_REMEMBERED_STARS)(self._fit_star)

    def possible(self, molecules: Sequence[Molecule]) -> dict[str, int]:
        """For each pattern, a bit for each molecule that it may match."""
        rows = b"".join(
            self._filled(one).to_bytes(self._size, "little", signed=True) for one in molecules
        )
        table = np.frombuffer(rows, np.uint8).reshape(len(molecules), self._size)
        guards = table[:, self._guard_bytes] >> self._guard_bits.astype(np.uint8) & 1
        columns = np.packbits(guards.T, axis=1, bitorder="little")
        return {
            smarts: int.from_bytes(column, "little")
            for smarts, column in zip(self._names, columns.tolist(), strict=True)
        }

    def _filled(self, molecule: Molecule) -> int:
        """The bit after a pattern's stars is set if each of them fits an atom."""
        traits = atom_traits(molecule)
        if traits is None:
            return -1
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
        return found + self._first_stars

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
    stars = Counter(
        (centre, *sorted(allowed[other.GetIdx()] for other in atom.GetNeighbors())[:_ARMS])
        for centre, atom in zip(allowed, pattern.GetAtoms(), strict=True)
    )
    return reduce(or_, map(_stars, needed_patterns(pattern)), stars)


class Sifter:
    """Keeps a sieve of the patterns that have often failed. A few molecules do not pay for one."""

    def __init__(self) -> None:
        self._sieve: Sieve | None = None
        self._failures: Counter[str] = Counter()
        self._missed = 0
        self._patience = _FAILURES_BEFORE_A_SIEVE

    def prepare(self, molecules: Sequence[Molecule]) -> dict[str, int]:
        """Tell the molecules what they need not match. The result is that of `Sieve.possible`."""
        possible = self._sieve.possible(molecules) if self._sieve else {}
        for place, molecule in enumerate(molecules):
            molecule.sieved, molecule.sieve_bit = possible, 1 << place
        return possible

    def learn(self, molecule: Molecule) -> None:
        """Note the patterns that were matched in vain, and widen the sieve now and then."""
        missed = [smarts for smarts in molecule.failed_patterns if smarts not in molecule.sieved]
        self._failures.update(missed)
        self._missed += len(missed)
        if self._missed > self._patience:
            self._patience *= 2
            often = [one for one, count in self._failures.items() if count >= _WORTH_A_PLACE]
            self._sieve = Sieve(often)
