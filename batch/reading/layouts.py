"""Decides how a table is laid out: its separator or sheet, and which row is its header.

Each way of cutting the first rows into cells is a `Layout`, and all are ranked by the same
evidence. A row is never a header if that would drop data above it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from molkind.batch.reading.cells import Line, filled, is_molecule, is_number, is_structure, text_of
from molkind.batch.reading.errors import ambiguous

# How surely a cell is the name of a column that the caller looks for; 0 if it is not.
# A score of 1 is for ordinary words, such as "title" or "drug", which data may hold too.
Recogniser = Callable[[str], int]
_LONGEST_HEADING = 100
_WORDS_IN_A_TITLE = 3


class Evidence(NamedTuple):
    """What speaks for a row as the header, the weightiest first.

    `borne_out` is the heading's score if molecules stand below it. `wide` is false of a title,
    and `fits` says that most rows below have as many cells.
    """

    borne_out: int
    wide: bool
    headings: int
    fits: bool


class Header(NamedTuple):
    """A row that could be the header."""

    evidence: Evidence
    line: Line


class Layout:
    """The first rows of a table, as one separator cuts them or one sheet holds them."""

    def __init__(self, name: str, head: Sequence[Line], recognise: Recogniser) -> None:
        self.name = name
        self.head = head
        self._recognise = recognise
        self._texts = [list(map(text_of, cells)) for _, cells in head]
        self.width = _commonest(len(cells) for cells in self._texts)
        self._usually_filled = _commonest(map(filled, self._texts))

    @cached_property
    def molecules(self) -> Counter[int]:
        """By column, how many cells hold a structure or an identifier."""
        return Counter(
            at for row in self._texts for at, text in enumerate(row) if is_molecule(text)
        )

    @cached_property
    def molecule_columns(self) -> list[int]:
        """The columns in which half of the filled cells do."""
        counts = self.molecules
        return sorted(at for at in counts if 2 * counts[at] >= filled(self.column(at)))

    @cached_property
    def header(self) -> Header | None:
        """The likeliest header. Of equals it is the first, so that no row is lost."""
        candidates = []
        for position, row in enumerate(self._texts):
            if self._is_data(row):
                break
            if evidence := self._evidence(position):
                candidates.append(Header(evidence, self.head[position]))
            elif candidates and any(map(is_molecule, row)):
                break
        return max(candidates, key=lambda one: one.evidence, default=None)

    @property
    def rank(self) -> tuple[Any, ...]:
        """Among layouts of the same text, the highest is the right one."""
        if self.header is None:
            return 0, False, bool(self.molecule_columns), self.is_regular
        evidence, (_, cells) = self.header
        return evidence.borne_out, True, evidence.fits, evidence.headings, len(cells) > 1

    @property
    def is_regular(self) -> bool:
        """Whether nearly all rows have the same number of cells, and more than one."""
        same = sum(len(row) == self.width for row in self._texts)
        return self.width > 1 and same >= 0.6 * len(self._texts)

    @property
    def first_full_row(self) -> list[str]:
        """The first row that is no title."""
        return next((row for row in self._texts if self._is_wide(row)), [])

    def column(self, at: int, start: int = 0) -> list[str]:
        """The texts in one column, from the row at `start` on."""
        return [row[at] if at < len(row) else "" for row in self._texts[start:]]

    def _is_data(self, row: Sequence[str]) -> bool:
        """Whether it has a molecule where another row has one too. "CCS" alone is a heading."""
        return any(
            self.molecules[at] > is_molecule(text) and (is_structure(text) or is_molecule(text))
            for at, text in enumerate(row)
        )

    def _evidence(self, position: int) -> Evidence | None:
        row = self._texts[position]
        scores = {
            at: score
            for at, text in enumerate(row)
            if 0 < len(text) < _LONGEST_HEADING and (score := self._recognise(text))
        }
        borne_out = max(
            (score for at, score in scores.items() if self._has_molecules_below(position, at)),
            default=0,
        )
        if not scores or (borne_out <= 1 and self._follows_a_row(position)):
            return None
        below = self._texts[position + 1 :]
        fits = 2 * sum(len(cells) == len(row) for cells in below) >= len(below)
        return Evidence(borne_out, self._is_wide(row), min(len(scores), 2), fits)

    def _has_molecules_below(self, position: int, at: int) -> bool:
        below = list(filter(None, self.column(at, position + 1)))
        return any(map(is_molecule, below)) or (bool(below) and all(map(is_structure, below)))

    def _follows_a_row(self, position: int) -> bool:
        """Whether the line just above is as full as this one, and so is no title."""
        if not position or self.head[position - 1][0] + 1 < self.head[position][0]:
            return False
        above = list(filter(None, self._texts[position - 1]))
        is_title = position == 1 and len(above[0].split()) >= _WORDS_IN_A_TITLE
        if len(above) == 1 and (is_title or above[0].startswith("#")):
            return False
        return len(above) >= filled(self._texts[position]) and not self._heads_numbers(position)

    def _heads_numbers(self, position: int) -> bool:
        """Whether some column has only words down to this row, and only numbers below it."""
        for at in range(len(self._texts[position])):
            texts = self.column(at)
            below = list(filter(None, texts[position + 1 :]))
            is_headed = texts[position] and not any(map(is_number, texts[: position + 1]))
            if is_headed and below and all(map(is_number, below)):
                return True
        return False

    def _is_wide(self, row: Sequence[str]) -> bool:
        return filled(row) > 1 or self._usually_filled == 1


def best_sheet(source: str, sheets: Sequence[Layout]) -> Layout:
    """The one sheet that holds the table. If another may hold more of it, the user must choose."""
    with_molecules = [
        sheet
        for sheet in sheets
        if sheet.molecule_columns or (sheet.header and sheet.header.evidence.borne_out)
    ]
    meant = with_molecules or [sheet for sheet in sheets if sheet.header] or list(sheets[:1])
    if not with_molecules:
        later = sheets[sheets.index(meant[0]) + 1 :]
        meant += [one for one in later if not one.header and one.width == meant[0].width]
    if len(meant) > 1:
        names = [sheet.name for sheet in meant]
        raise ambiguous(source, "sheets that could be meant", names, "sheet")
    return meant[0]


def _commonest(values: Iterable[int]) -> int:
    """Of equally common values the largest, as titles are narrower than tables."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value), default=0)
