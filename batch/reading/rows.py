"""Turns the rows of a table into records."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from molkind.batch.reading import columns, tables
from molkind.batch.reading.cells import filled, is_molecule, is_structure, text_of
from molkind.batch.reading.delimited import SPACES, split_rows
from molkind.batch.reading.errors import DamagedFileError, no_column
from molkind.batch.reading.layouts import Layout
from molkind.batch.reading.lists import list_input, starts_with_smiles
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import HEAD_ROWS, Row, Table
from molkind.batch.records import MISSING, Input, Reading, Record

_TABLE_SUFFIXES = (".csv", ".tsv")
# As in "1,2-diol", "N,N-dimethyl" and "(2R,3S)", and in an InChI.
_COMMA_IN_A_NAME = re.compile(r"InChI=\S+|(?<![A-Za-z]{2})(,[\dA-Za-z'\u2032]{1,4})+[-)\]]")
_SHIFTED = (
    "the row has more cells than the header: put quotation marks around a cell "
    "that holds the separator"
)


def rows_input(source: Source, reading: Reading) -> Input:
    """A table with a header, a table without one, or a list."""
    if tables.is_parquet(source):
        table = tables.parquet_table(source)
        head = [list(row.cells.values()) for row in islice(table.rows(), HEAD_ROWS)]
        return _table_input(table, reading, head)
    layout = tables.best_layout(
        source, lambda cell: columns.header_score(cell, reading), reading.sheet
    )
    if not source.is_zip and _is_list(source, layout, reading):
        return list_input(source, reading, _heading_line(layout, reading))
    if layout.header is None:
        return _unheaded_input(source, reading, layout)
    start, heading = layout.header.line
    # Each row of a MetaboLights MAF stands for a feature, even if nothing is said of it.
    is_maf = "metabolite_identification" in (text_of(cell).lower() for cell in heading)
    table = tables.laid_out(source, layout, layout.header.line, keep_empty=is_maf)
    return _table_input(table, reading, [cells for number, cells in layout.head if number > start])


def mztab_input(source: Source, reading: Reading, separator: str) -> Input:
    """The small molecule section. The feature and evidence sections only repeat its structures."""
    source.keep()

    def section(prefix: str) -> Iterator[tuple[int, Sequence[str]]]:
        rows = split_rows(source.lines(), separator)
        return ((number, cells[1:]) for number, cells in rows if cells[0].strip() == prefix)

    number, heading = next(section("SMH"), (0, []))
    if not filled(heading):
        raise DamagedFileError(f"{source.name} is mzTab with no small molecule section (SMH)")
    width = max(at for at, cell in enumerate(heading, 1) if cell.strip())
    table = tables.table_from(
        source.name, lambda: section("SML"), (number, heading[:width]), separator=separator
    )
    return _table_input(table, reading, [])


def _table_input(table: Table, reading: Reading, head: Sequence[Sequence[object]]) -> Input:
    columns.check_named_columns(table.name, table.columns, reading)
    content = columns.content_of(table.columns, head)
    choice = columns.choose(table.name, tuple(table.columns), reading, content)
    if not choice.columns:
        raise no_column(table.name, "structure or name", table.columns, "structure_column")

    def record(row: Row) -> Record:
        place = f"{table.name}, row {row.number}"
        whole = choice.record(row.cells, place)
        if not row.overflows:
            return whole
        # A stray separator moves every cell after it, so only a lone structure can be trusted.
        found = [at for at, cell in enumerate(row.overflows) if is_molecule(text_of(cell))]
        at = table.columns.index(choice.columns[0])
        cell = text_of(row.overflows[at])
        is_sound = found == [at] or (at == 0 and is_structure(cell))
        if not choice.structures or not is_sound or cell.startswith("InChI="):
            return whole.failed(_SHIFTED)
        return Record(cell, cell, whole.id, row.cells, place, holds="structure")

    def records() -> Iterator[Record]:
        return map(record, table.rows())

    return Input(records, lambda: table.columns, () if choice.id else ("id",), table.types)


def _is_list(source: Source, layout: Layout, reading: Reading) -> bool:
    """Whether each line is one molecule, with perhaps a name after it."""
    if reading.structure_column:
        return False
    by_spaces = layout.name in ("\t", SPACES)
    if layout.header:
        _, cells = layout.header.line
        score = columns.header_score(cells[0], reading)
        # A list's bad first line, such as "not_a_smiles", must not pass for a header.
        is_doubtful = score == columns.LOOSE and (by_spaces or len(cells) == 1)
        is_named = len(cells) == 1 and starts_with_smiles(source, layout.column(0, 1))
        return source.suffix not in _TABLE_SUFFIXES and (is_doubtful or is_named)
    if not layout.is_regular:
        return layout.width == 1 or 0 in layout.molecule_columns or not layout.molecule_columns
    if layout.molecule_columns:
        return by_spaces and layout.molecule_columns[0] == 0
    if layout.name == ",":
        return "," not in _COMMA_IN_A_NAME.sub("", ",".join(layout.first_full_row))
    return reading.names or len(layout.head) == 1


def _heading_line(layout: Layout, reading: Reading) -> int:
    """The number of the line that heads a list, or 0."""
    number, cells = layout.header.line if layout.header else (0, [""])
    return 0 if columns.header_score(cells[0], reading) == columns.LOOSE else number


def _unheaded_input(source: Source, reading: Reading, layout: Layout) -> Input:
    """A table that starts with a molecule. Its columns are called "column 1" and so on."""
    width = max(len(layout.first_full_row), layout.width)
    names = [f"column {position}" for position in range(1, width + 1)]
    if not reading.structure_column:
        found = [names[at] for at in _unheaded_columns(source, layout)]
        if len(found) > 1:
            raise columns.several_columns(source.name, found)
        chosen = found[0]
    elif (chosen := tables.find_column(names, reading.structure_column) or "") == "":
        wanted = repr(reading.structure_column)
        raise no_column(source.name, wanted, layout.first_full_row, "structure_column")
    label = reading.id_column or next((name for name in names if name != chosen), None)
    table = tables.laid_out(source, layout, (0, names))
    settled = replace(reading, structure_column=chosen, id_column=label)
    return _table_input(table, settled, [cells for _, cells in layout.head])


def _unheaded_columns(source: Source, layout: Layout) -> list[int]:
    """Where the molecules are. If the first row has none there, it is an unknown header."""
    first = layout.first_full_row
    if filled(first) == 1 and not layout.molecule_columns:
        return [at for at, text in enumerate(first) if text]
    found = [
        at
        for at, text in enumerate(first)
        if at in layout.molecule_columns
        and (is_molecule(text) or is_structure(text) or text.lower() in MISSING)
    ]
    if layout.name == SPACES:  # A name of two words moves the structure along.
        found = [at for at in found if 2 * layout.molecules[at] >= len(layout.head)]
    if not found:
        raise no_column(source.name, "structure or name", filter(None, first), "structure_column")
    return [at for at in found if any(map(is_structure, layout.column(at)))] or found
