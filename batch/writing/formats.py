"""The formats of `classify`, and the table that names them."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import IO, Any

import orjson

from molkind.batch.writing.format import Answer, Format, Layout, flat_cells
from molkind.batch.writing.table_writers import TABLE_WRITERS, delimited_rows, json_line, printable
from molkind.batch.writing.tree import Tree
from molkind.ensemble.result import Membership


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


class Xlsx(Format):
    """As CSV, and numbers and dates from a workbook stay numbers and dates."""

    needs_columns = True

    def encode(self, answers: Sequence[Answer]) -> bytes:
        def tagged(cell: Any) -> Any:
            if isinstance(cell, datetime.date):
                return {"date": cell.isoformat()}
            return str(cell) if isinstance(cell, dict | list) else cell

        return json_line([list(map(tagged, self.layout.flat_row(answer))) for answer in answers])

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        def restored(cell: Any) -> Any:
            return datetime.datetime.fromisoformat(cell["date"]) if isinstance(cell, dict) else cell

        rows = (list(map(restored, row)) for piece in pieces for row in orjson.loads(piece))
        TABLE_WRITERS["xlsx"](self.layout.flat_header, rows, out)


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
            outcome = (result.status, result.error, result.smiles, fields(result.classes), parts)
            rows.append((*own, *layout.unlisted_cells(result), *outcome, result.notes))
        batch = pyarrow.RecordBatch.from_struct_array(pyarrow.array(rows, pyarrow.struct(schema)))
        return bytes(batch.serialize())

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        import pyarrow
        from pyarrow import parquet

        schema = self._schema()
        with parquet.ParquetWriter(out, schema, compression="zstd") as writer:
            for group in self._groups(pieces):
                batches = [pyarrow.ipc.read_record_batch(piece, schema) for piece in group]
                writer.write_table(pyarrow.Table.from_batches(batches, schema))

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
        added = dict.fromkeys((*self.layout.unlisted, "status", "error", "smiles"), text)
        added["classes"] = classes
        added["components"] = pyarrow.list_(pyarrow.struct({"smiles": text, "classes": classes}))
        added["notes"] = pyarrow.list_(text)
        columns = {name: self.layout.types.get(name, text) for name in self.layout.columns}
        columns |= {self.layout.free_name(name): kind for name, kind in added.items()}
        return pyarrow.schema(columns, metadata={"molkind": self.layout.stamp})


class Sdf(Format):
    """The user's own molfile where there is one, with molkind's columns as further data items."""

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return "".join(map(self._entry, answers)).encode()

    def _entry(self, answer: Answer) -> str:
        from rdkit import Chem

        record, result = answer
        if "\nM  END" in record.input and result.status != "error":
            block = record.input.partition("\nM  END")[0] + "\nM  END\n"
        else:
            block = Chem.MolToMolBlock(Chem.MolFromSmiles(result.smiles or ""))
            block = printable(result.id or "") + block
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


class Summary(Format):
    """How many records are in each class, the commonest first, as a table in `table_format`."""

    def __init__(self, layout: Layout, table_format: str) -> None:
        super().__init__(layout)
        self.table_format = table_format

    def encode(self, answers: Sequence[Answer]) -> bytes:
        classified = [result for _, result in answers if result.status == "ok"]
        counts = Counter((m.id, m.name, m.direct) for one in classified for m in one.classes)
        return json_line([len(classified), list(counts.items())])

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        total = 0
        counts: Counter[tuple[str, str]] = Counter()
        direct: Counter[tuple[str, str]] = Counter()
        for classified, listed in map(orjson.loads, pieces):
            total += classified
            for (class_id, name, is_direct), count in listed:
                counts[class_id, name] += count
                direct[class_id, name] += count * is_direct
        rows = [
            (*key, counts[key], round(counts[key] / total, 4), direct[key])
            for key in sorted(counts, key=lambda key: (-counts[key], key[1]))
        ]
        TABLE_WRITERS[self.table_format](("id", "name", "count", "share", "direct"), rows, out)


FORMATS: dict[str, type[Format]] = {
    "text": Tree,
    "jsonl": JsonLines,
    "csv": Csv,
    "tsv": Tsv,
    "xlsx": Xlsx,
    "parquet": Parquet,
    "sdf": Sdf,
}
