"""Cuts a text file into rows and cells."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence

from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.batch.reading.cells import Line, is_molecule, is_number

# Stands for any run of spaces and tabs.
SPACES = " "
SEPARATORS = ("\t", ",", ";", "|", SPACES)
csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_TEXT_LENGTH))

_WORD = re.compile(r'"([^"]*)"(?!\S)|(\S+(?:\s+\|[^|]*\|(?!\S))?)')


def split_rows(lines: Iterator[str], separator: str, keep_empty: bool = False) -> Iterator[Line]:
    """The rows that are not blank. With `keep_empty`, a line of bare separators is a row."""
    if separator == SPACES:
        rows: Iterator[Line] = enumerate(map(_words, lines), 1)
    else:
        rows = _quoted_rows(lines, separator)
    for number, cells in rows:
        if any(map(str.strip, cells)) or (keep_empty and len(cells) > 1):
            yield number, cells


def _words(line: str) -> list[str]:
    return [quoted or bare for quoted, bare in _WORD.findall(line)]


def _quoted_rows(lines: Iterator[str], separator: str) -> Iterator[Line]:
    """A quoted cell may span lines, but a stray quotation mark must not swallow later rows."""
    taken: list[str] = []
    put_back: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := put_back.popleft() if put_back else next(lines, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, skipinitialspace=True, strict=True
            ):
                if len(taken) > 1 and _are_rows_of_their_own(taken, separator):
                    break
                yield number, cells
                number += len(taken)
                taken.clear()
            else:
                return
        except csv.Error:
            pass
        yield number, _cells_of_line(taken[0], separator)
        put_back.extendleft(reversed(taken[1:]))
        number += 1
        taken.clear()


def _cells_of_line(line: str, separator: str) -> list[str]:
    """A quotation mark that does not enclose a whole cell is ordinary text."""
    mark = re.escape(separator)
    cell = rf'{mark}(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))'
    found = re.findall(cell, separator + line.rstrip("\n"))
    return [quoted.replace('""', '"') or bare for quoted, bare in found]


def _are_rows_of_their_own(lines: Sequence[str], separator: str) -> bool:
    """Whether later lines are built like the first, so that two stray marks met by chance."""
    if any(line.startswith("M  END") for line in lines):
        return False
    first, *others = (
        [cell.strip() for cell in _cells_of_line(line, separator)] for line in lines if line.strip()
    )
    alike = sum(len(row) == len(first) and any(map(_are_alike, first, row)) for row in others)
    return 2 * alike >= len(others)


def _are_alike(one: str, other: str) -> bool:
    if one == other == '"' or (is_number(one) and is_number(other)):
        return True
    return is_molecule(one.strip('"')) and is_molecule(other.strip('"'))
