"""Counts of the answers, in place of the answers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, TYPE_CHECKING

import msgspec

from molkind.batch.writing.format import Answer, Format, Layout
from molkind.batch.writing.table_writers import TABLE_WRITERS, printable
from molkind.ensemble.levels.counts import COLUMNS, Branch, Levels, branches, level_rows

if TYPE_CHECKING:
    from molkind.ensemble.levels.charts import Shape

CHART_FORMATS = ("svg", "html")
_LEVEL_COUNTS = msgspec.json.Decoder(list[tuple[Levels, int]])
_CLASS_COUNTS = msgspec.json.Decoder(tuple[int, list[tuple[tuple[str, str, bool], int]]])


def count_levels(answers: Sequence[Answer]) -> Counter[Levels]:
    """How many of the classified records have each path."""
    paths = (result.levels for _, result in answers if result.levels)
    return Counter((first, second, third) for first, second, third in paths)


def chart(counts: Mapping[Levels, int], chart_format: str, shape: "Shape | None") -> bytes:
    """With no `shape`, an SVG is a sunburst, and a page has both shapes."""
    from molkind.ensemble.levels.charts import SHAPES, chart_html, chart_svg

    if chart_format == "html":
        return chart_html(counts, shapes=[shape] if shape else SHAPES).encode()
    return chart_svg(counts, shape or "sunburst").encode()


class LevelSummary(Format):
    """How many molecules have each path of levels: a table, or a chart in `CHART_FORMATS`."""

    def __init__(self, layout: Layout, output_format: str, shape: "Shape | None" = None) -> None:
        super().__init__(layout)
        self.output_format = output_format
        self.shape = shape

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return msgspec.json.encode(list(count_levels(answers).items()))

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        counts: Counter[Levels] = Counter()
        for piece in pieces:
            counts.update(dict(_LEVEL_COUNTS.decode(piece)))
        self.write(counts, out)

    def write(self, counts: Counter[Levels], out: IO[bytes]) -> None:
        """The output for counts that are already made."""
        if self.output_format in CHART_FORMATS:
            out.write(chart(counts, self.output_format, self.shape))
        elif self.output_format == "text":
            lines = _indented(branches(counts), counts.total())
            out.writelines(f"{printable(line)}\n".encode() for line in lines)
        else:
            rows = [(*row[:-1], round(row.share, 4)) for row in level_rows(counts)]
            TABLE_WRITERS[self.output_format]((*COLUMNS, "count", "share"), rows, out)


def _indented(
    level: Sequence[Branch], total: int, depth: int = 0, above: str = ""
) -> Iterable[str]:
    """A level that only repeats the one above is left out."""
    for name, molecules, below in level:
        if name != above or len(level) > 1:
            label = f"other {name}" if name == above and not name.startswith("other") else name
            width = len(f"{total:,}")
            yield f"{molecules:>{width},} {molecules / total:>6.1%}  {'   ' * depth}{label}"
        yield from _indented(below, total, depth + 1, name)


class ClassSummary(Format):
    """How many records are in each class, the commonest first, as a table in `table_format`."""

    def __init__(self, layout: Layout, table_format: str) -> None:
        super().__init__(layout)
        self.table_format = table_format

    def encode(self, answers: Sequence[Answer]) -> bytes:
        classified = [result for _, result in answers if result.status == "ok"]
        counts = Counter((m.id, m.name, m.direct) for one in classified for m in one.classes)
        return msgspec.json.encode([len(classified), list(counts.items())])

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        total = 0
        counts: Counter[tuple[str, str]] = Counter()
        direct: Counter[tuple[str, str]] = Counter()
        for classified, listed in map(_CLASS_COUNTS.decode, pieces):
            total += classified
            for (class_id, name, is_direct), count in listed:
                counts[class_id, name] += count
                direct[class_id, name] += count * is_direct
        rows = [
            (*key, counts[key], round(counts[key] / total, 4), direct[key])
            for key in sorted(counts, key=lambda key: (-counts[key], key[1]))
        ]
        TABLE_WRITERS[self.table_format](("id", "name", "count", "share", "direct"), rows, out)
