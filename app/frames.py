"""Classifies the molecules of a pandas DataFrame."""

from collections.abc import Hashable
from typing import Any

import pandas as pd

from molkind.api import iter_classify
from molkind.base.errors import MolkindError
from molkind.batch.reading.columns import choose
from molkind.batch.reading.tables import no_column_message
from molkind.batch.records import MISSING, Reading
from molkind.batch.writing.format import Layout, listed_cells
from molkind.ensemble.result import Result


def classify_frame(frame: pd.DataFrame, column: Hashable = None, **settings: Any) -> pd.DataFrame:
    """A copy of the frame, with the columns of molkind's CSV output added. Classes are lists.

    `column` holds the structures; by default it is found by its name. `settings` are those of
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
    """The molecules in the named column, or else in the one that a file's reader would choose."""
    headings = tuple(map(str, frame.columns))
    if column is None and len(headings) == 1:
        return frame.iloc[:, 0].tolist()
    reading = Reading(structure_column=None if column is None else str(column), names=names)
    choice = choose("the DataFrame", headings, reading)
    chosen = choice.structures or [name for name in headings if name == "ROMol" and column is None]
    if not chosen:
        wanted = "structure" if column is None else repr(column)
        raise MolkindError(no_column_message("the DataFrame", wanted, headings))
    candidates = (frame.iloc[:, headings.index(name)] for name in chosen)
    return [next(filter(_is_filled, cells), None) for cells in zip(*candidates, strict=True)]


def _is_filled(cell: Any) -> bool:
    return cell.strip().lower() not in MISSING if isinstance(cell, str) else pd.notna(cell) is True
