"""What a cell looks like. Layouts are decided by this, before RDKit reads anything."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from molkind.base.notation import is_identifier, starts_with_structure

# A row's number in its file, and its cells.
Line = tuple[int, Sequence[Any]]

_IN_BRACKETS = re.compile(r"\[[^\]]*\]")
_RING_BOND = re.compile(r"%\d\d|\d")
_CXSMILES = re.compile(r"\s+\|[^|]*\|$")


class Formula(str):
    """A workbook's formula, in place of a value that was never stored."""


def text_of(cell: Any) -> str:
    """A cell as trimmed text; empty if it is missing."""
    return "" if cell is None else str(cell).strip()


def whole_characters(text: str) -> str:
    """The text with each lone surrogate as an escape, since no output can hold one."""
    return text.encode(errors="backslashreplace").decode()


def plain(name: str) -> str:
    """A column's name without letter case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def filled(cells: Sequence[Any]) -> int:
    """How many of the cells hold something."""
    return sum(map(bool, map(text_of, cells)))


def is_structure(text: str) -> bool:
    """Whether the whole text is spelt as a structure. "No", "conc" and the id "C00469" are not."""
    if "M  END" in text:
        return True
    smiles = _CXSMILES.sub("", text) if text.endswith("|") else text
    if len(smiles.split(None, 1)) != 1 or not starts_with_structure(smiles):
        return False
    if smiles[:6].lower() == "inchi=":
        return True
    bare = _IN_BRACKETS.sub("*", smiles)
    ring_bonds = Counter(_RING_BOND.findall(bare))
    if not ring_bonds:
        return not re.search("[bcnops]", bare)
    closes_on_itself = re.search(r"(?<![%\d])\d*?(\d)\1", bare)
    return not closes_on_itself and all(count % 2 == 0 for count in ring_bonds.values())


def is_plainly_structure(text: str) -> bool:
    """As `is_structure`, less the shortest, which are as often flags or initials."""
    return len(text) > 2 and is_structure(text)


def is_molecule(text: str) -> bool:
    """Whether the text stands for a molecule, whatever its column's heading."""
    return is_plainly_structure(text) or is_identifier(text)


def is_number(text: str) -> bool:
    """With a decimal point or comma."""
    return bool(re.fullmatch(r"[+-]?\d+([.,]\d+)?", text))
