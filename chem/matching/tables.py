"""A pattern's matches in a batch of molecules, packed until a molecule asks for its own."""

from functools import cache
from struct import Struct
from typing import Any

from numpy.typing import NDArray

from molkind.chem.molecule import NO_ATOMS, Match


class PackedTable:
    """`rows` has a row for each match, and `bounds` say where each molecule's begin.

    It keeps only its last answers, as to make one again costs less than to keep them all.
    `asked` counts the answers that it made.
    """

    __slots__ = (
        "_anchors",
        "_atoms",
        "_bounds",
        "_matches",
        "_packed",
        "_unpack",
        "_width",
        "asked",
    )

    def __init__(self, rows: NDArray[Any], bounds: NDArray[Any]) -> None:
        self.asked = 0
        self._width = rows.shape[1]
        self._packed = rows.ravel().data
        self._bounds = (bounds * self._width).astype("i").data
        self._unpack = _layout(self._width, self._packed.format).iter_unpack
        self._matches: tuple[int, tuple[Match, ...]] = -1, ()
        self._anchors = self._atoms = -1, NO_ATOMS

    def matches(self, place: int) -> tuple[Match, ...]:
        """As `Molecule.matches`."""
        if self._matches[0] != place:
            own = self._of(place)
            self._matches = place, tuple(self._unpack(own)) if own else ()
        return self._matches[1]

    def anchors(self, place: int) -> frozenset[int]:
        """As `Molecule.anchors`."""
        if self._anchors[0] != place:
            own = self._of(place)
            self._anchors = place, frozenset(own[:: self._width]) if own else NO_ATOMS
        return self._anchors[1]

    def atoms(self, place: int) -> frozenset[int]:
        """As `Molecule.find`."""
        if self._atoms[0] != place:
            own = self._of(place)
            self._atoms = place, frozenset(own) if own else NO_ATOMS
        return self._atoms[1]

    def _of(self, place: int) -> memoryview | None:
        self.asked += 1
        start, end = self._bounds[place], self._bounds[place + 1]
        return self._packed[start:end] if end > start else None


class EmptyTable:
    """The table of a pattern that does not match."""

    def matches(self, place: int) -> tuple[Match, ...]:
        """None."""
        return ()

    def anchors(self, place: int) -> frozenset[int]:
        """None."""
        return NO_ATOMS

    atoms = anchors


@cache
def _layout(width: int, code: str) -> Struct:
    return Struct(f"{width}{code}")
