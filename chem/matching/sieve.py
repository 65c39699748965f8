"""Rules out most patterns that cannot match a molecule, all at once and without matching.

A star is an atom with its neighbours. A pattern can match only if each of its stars fits a star
of the molecule. Every star of every pattern is a bit in one long integer, so a few operations on
such integers test them all.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache, reduce
from itertools import count, permutations
from operator import and_, or_

import numpy as np

from molkind.chem.graphs import mix
from molkind.chem.matching.queries import test_of
from molkind.chem.matching.traits import ARMS, Traits, TypedAtoms, allowed_traits, needed_patterns
from molkind.chem.patterns import query

_REMEMBERED_STARS = 16_384
Star = tuple[Traits, ...]


class Sieve:
    """For a fixed set of patterns."""

    def __init__(self, patterns: Collection[str]) -> None:
        # By place in a star, the centre first: the bits of the stars that have these traits there.
        self._places: list[dict[Traits | None, int]] = [defaultdict(int) for _ in range(1 + ARMS)]
        self._names = list(patterns)
        self._first_stars = self._first_of_equals = 0
        guards = []
        bit = 1
        for smarts in self._names:
            self._first_stars |= bit
            for star, copies in _stars(smarts).items():
                self._first_of_equals |= bit
                bits = (bit << copies) - bit
                for place, table in enumerate(self._places):
                    table[star[place] if place < len(star) else None] |= bits
                bit <<= copies
            guards.append(bit.bit_length() - 1)
            bit <<= 1
        self._size = bit.bit_length() // 8 + 1
        self._guard_bytes, self._guard_bits = np.divmod(np.array(guards, dtype=np.intp), 8)
        self._fields = [_by_field(table) for table in self._places]
        # Atoms with the same traits are of one kind, which has a hash and a list of what it fits.
        self._fitting_kind: dict[int, list[int]] = {}
        self._fitting_star: dict[int, int] = {}

    def possible(self, atoms: TypedAtoms) -> dict[str, int]:
        """For each pattern, a bit for each molecule that it may match."""
        fitting = self._fit_stars(atoms)
        ends = atoms.graph.sizes.cumsum().tolist()
        rows = b"".join(
            (self._filled(fitting[start:end]) if usual else -1).to_bytes(
                self._size, "little", signed=True
            )
            for start, end, usual in zip([0, *ends], ends, atoms.usual, strict=False)
        )
        table = np.frombuffer(rows, np.uint8).reshape(len(ends), self._size)
        guards = table[:, self._guard_bytes] >> self._guard_bits.astype(np.uint8) & 1
        columns = np.packbits(guards.T, axis=1, bitorder="little")
        packed, width = columns.tobytes(), columns.shape[1]
        return {
            smarts: int.from_bytes(packed[place * width : (place + 1) * width], "little")
            for place, smarts in enumerate(self._names)
        }

    def _fit_stars(self, atoms: TypedAtoms) -> list[int]:
        """For each atom, the stars that fit it."""
        edges = atoms.graph.edges
        kinds = mix(*atoms.table)
        stars, kind_list = edges.widen(kinds, atoms.graph.order).tolist(), kinds.tolist()
        if len(self._fitting_star) > _REMEMBERED_STARS:
            self._fitting_star.clear()
        for kind, atom in dict(zip(kind_list, count(), strict=False)).items():
            if kind not in self._fitting_kind:
                self._fitting_kind[kind] = self._fit_atom(atoms.table[:, atom].tolist())
        for star, atom in dict(zip(stars, count(), strict=False)).items():
            if star not in self._fitting_star:
                first, end = edges.source.searchsorted([atom, atom + 1])
                bonded = kinds[edges.target[first:end]].tolist()
                self._fitting_star[star] = self._fit_star(kind_list[atom], *bonded)
        return list(map(self._fitting_star.__getitem__, stars))

    def _filled(self, atoms: list[int]) -> int:
        """The bit after a pattern's stars is set if each of them fits an atom."""
        found, first = 0, self._first_of_equals
        for fitting in atoms:
            # Equal stars of a pattern lie side by side, and an atom fills only the next of them.
            found |= ((found + found) | first) & fitting
        # Adding one carries into the bit after a pattern's stars only if all of them are set.
        return found + self._first_stars

    def _fit_atom(self, values: list[int]) -> list[int]:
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
        if len(bonded) > ARMS:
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
        (centre, *sorted(allowed[other.GetIdx()] for other in atom.GetNeighbors())[:ARMS])
        for centre, atom in zip(allowed, pattern.GetAtoms(), strict=True)
    )
    needed = (inner for atom in pattern.GetAtoms() for inner in needed_patterns(test_of(atom)))
    return reduce(or_, map(_stars, needed), stars)
