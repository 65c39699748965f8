"""The formats of `classify`, and the table that names them."""

import codecs
import io
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import IO, Any

from molkind.batch.writing.format import Answer, Format, Layout, flat_cells, leading_cells
from molkind.batch.writing.table_writers import delimited_rows, json_line, printable
from molkind.batch.writing.tree import Tree
from molkind.batch.writing.workbook import Xlsx
from molkind.ensemble.result import Membership, Result


class JsonLines(Format):
    """The result's fields, and the user's own under "columns"."""

    def encode(self, answers: Sequence[Answer]) -> bytes:
        lines = []
        for record, result in answers:
            fields = {name: getattr(result, name) for name in result.__slots__}
            lines.append(json_line(fields | {"columns": record.cells} if record.cells else fields))
        return b"".join(lines)


class Csv(Format):
    """The user's columns, then molkind's."""

    needs_columns = True
    separator = ","

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return delimited_rows(map(self.layout.flat_row, answers), self.separator)

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        out.write(delimited_rows([self.layout.flat_header], self.separator))
        super().assemble(pieces, out)


class Tsv(Csv):
    """As CSV, with tabs."""

    separator = "\t"


class ExcelCsv(Csv):
    """As CSV, after the byte-order mark by which Excel knows UTF-8."""

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        out.write(codecs.BOM_UTF8)
        super().assemble(pieces, out)


class Parquet(Format):
    """Classes are nested lists, with the fields that they have in JSON."""

    needs_columns = True
    _ROW_GROUP_BYTES = 64 << 20

    def encode(self, answers: Sequence[Answer]) -> bytes:
        import pyarrow

        def fields(memberships: list[Membership]) -> list[tuple[Any, ...]]:
            return list(map(attrgetter(*Membership.__slots__), memberships))

        layout, schema = self.layout, self._schema()
        rows = []
        for record, result in answers:
            own = [
                cell if cell is None or name in layout.types else str(cell)
                for name, cell in zip(layout.columns, layout.own_cells(record), strict=True)
            ]
            parts = [(part.smiles, fields(part.classes)) for part in result.components]
            leading = (*layout.unlisted_cells(result), *leading_cells(result).values())
            outcome = (result.status, result.error, result.smiles, result.inchikey)
            rows.append((*own, *leading, *outcome, fields(result.classes), parts, result.notes))
        batch = pyarrow.RecordBatch.from_struct_array(pyarrow.array(rows, pyarrow.struct(schema)))
        # Only a stream carries the values of a categorical column.
        with pyarrow.ipc.new_stream(piece := io.BytesIO(), batch.schema) as stream:
            stream.write_batch(batch)
        return piece.getvalue()

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        import pyarrow
        from pyarrow import parquet

        schema = self._schema()
        with parquet.ParquetWriter(out, schema, compression="zstd") as writer:
            for group in self._groups(pieces):
                tables = [pyarrow.ipc.open_stream(piece).read_all() for piece in group]
                writer.write_table(pyarrow.concat_tables(tables))

    def _groups(self, pieces: Iterable[bytes]) -> Iterator[list[bytes]]:
        group: list[bytes] = []
        size = 0
        for piece in pieces:
            group.append(piece)
            size += len(piece)
            if size > self._ROW_GROUP_BYTES:
                yield group
                group, size = [], 0
        if group:
            yield group

    def _schema(self) -> Any:
        import pyarrow

        text, atoms = pyarrow.string(), pyarrow.list_(pyarrow.int32())
        membership = {"id": text, "name": text, "direct": pyarrow.bool_(), "basis": text}
        membership |= {"probability": pyarrow.float64(), "reason": text}
        membership |= {"atoms": atoms, "input_atoms": atoms, "telling": pyarrow.bool_()}
        classes = pyarrow.list_(pyarrow.struct(membership))
        leading = (*self.layout.unlisted, *leading_cells(Result()))
        added = dict.fromkeys((*leading, "status", "error", "smiles", "inchikey"), text)
        added["telling_classes"] = pyarrow.list_(text)
        added["classes"] = classes
        added["components"] = pyarrow.list_(pyarrow.struct({"smiles": text, "classes": classes}))
        added["notes"] = pyarrow.list_(text)
        columns = {name: self.layout.types.get(name, text) for name in self.layout.columns}
        for name, kind in columns.items():
            if pyarrow.types.is_dictionary(kind):  # Row groups may have more values between them.
                columns[name] = pyarrow.dictionary(pyarrow.int32(), kind.value_type, kind.ordered)
        columns |= {self.layout.free_name(name): kind for name, kind in added.items()}
        return pyarrow.schema(columns, metadata={"molkind": self.layout.stamp})


class Sdf(Format):
    """The user's own molfile where there is one, with molkind's columns as further data items."""

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return "".join(map(self._entry, answers)).encode()

    def _entry(self, answer: Answer) -> str:
        from molkind.batch.writing.drawing import molfile

        record, result = answer
        if "\nM  END" in record.input and result.status != "error":
            block = record.input.partition("\nM  END")[0] + "\nM  END\n"
        else:
            block = printable(result.id or "") + molfile(result.smiles)
        layout = Layout(tuple(record.cells))
        shown_elsewhere = "\n" in result.input or record.cells
        added = {"input": None if shown_elsewhere else result.input, **flat_cells(result)}
        items = record.cells | {layout.free_name(key): cell for key, cell in added.items() if cell}
        lines = block.splitlines()
        for key, cell in items.items():
            # A blank line would end the item, and a leading ">" would start another.
            value = [] if cell is None else list(filter(str.strip, str(cell).splitlines()))
            lines.append(f">  <{printable(key).replace('<', '(').replace('>', ')')}>")
            lines += [*(" " + line if line[0] == ">" else line for line in value), ""]
        safe = (" " + line if line.startswith("$$$$") else line for line in lines)
        return "\n".join(safe) + "\n$$$$\n"


FORMATS: dict[str, type[Format]] = {
    "text": Tree,
    "jsonl": JsonLines,
    "csv": Csv,
    "excel-csv": ExcelCsv,
    "tsv": Tsv,
    "xlsx": Xlsx,
    "parquet": Parquet,
    "sdf": Sdf,
}
