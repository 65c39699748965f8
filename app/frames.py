"""Classifies the molecules of a pandas DataFrame."""

from collections.abc import Hashable
from typing import Any

import pandas as pd

from molkind.api import iter_classify
from molkind.batch.reading.cells import whole_characters
from molkind.batch.reading.columns import LOOSE, Choice, choose, content_of, header_score
from molkind.batch.reading.errors import no_column
from molkind.batch.reading.tables import HEAD_ROWS
from molkind.batch.records import Reading
from molkind.batch.writing.format import Layout, listed_cells
from molkind.ensemble.result import Result


def classify_frame(frame: pd.DataFrame, column: Hashable = None, **settings: Any) -> pd.DataFrame:
    """A copy of the frame, with the columns of molkind's CSV output added. Classes are lists.

    `column` holds the molecules; by default it is found by its name. `settings` are those of
    `iter_classify`.
    """
    molecules = structure_column(frame, column, names=settings.get("names", False))
    rows = [listed_cells(result) for result in iter_classify(molecules, **settings)]
    layout = Layout(tuple(map(str, frame.columns)))
    added = {
        layout.free_name(name): pd.Series([row[name] for row in rows], dtype=object).to_numpy()
        for name in listed_cells(Result())
    }
    return frame.assign(**added)


def structure_column(frame: pd.DataFrame, column: Hashable, *, names: bool = False) -> list[Any]:
    """The molecules in the named column, or else in those that a file's reader would choose."""
    headings = tuple(map(str, frame.columns))
    if column is None and len(headings) == 1:
        column = headings[0]
    if column is None and "ROMol" in headings and not any(map(_heads_structures, headings)):
        column = "ROMol"
    reading = Reading(structure_column=None if column is None else str(column), names=names)
    head = _rows(frame.head(HEAD_ROWS))
    choice = choose("the DataFrame", headings, reading, content_of(headings, head))
    if not choice.columns:
        wanted = "structure or name" if column is None else repr(column)
        raise no_column("the DataFrame", wanted, headings, "structure_column")
    chosen = frame.iloc[:, [headings.index(name) for name in choice.columns]]
    return [_molecule(choice, dict(zip(choice.columns, row, strict=True))) for row in _rows(chosen)]


def _rows(frame: pd.DataFrame) -> list[list[Any]]:
    cells = frame.to_numpy(object, copy=True)
    cells[frame.isna().to_numpy()] = None
    return list(cells.tolist())


def _heads_structures(heading: str) -> bool:
    return header_score(heading, Reading()) >= LOOSE


def _molecule(choice: Choice, cells: dict[str, Any]) -> Any:
    """A cell may hold an RDKit `Mol`. Text is read as in a file."""
    first = next((cell for cell in cells.values() if cell is not None), None)
    if not isinstance(first, str | int | float | None):
        return first
    texts = {name: whole_characters(cell) for name, cell in cells.items() if isinstance(cell, str)}
    return choice.record(cells | texts, "")
