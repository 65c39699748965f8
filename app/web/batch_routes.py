"""Routes for a file of molecules: its progress, records, charts and downloads."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import Field

from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source
from molkind.batch.records import Reading
from molkind.batch.writing.formats import FORMATS
from molkind.batch.writing.summaries import LevelSummary
from molkind.ensemble.levels.charts import Shape, colour
from molkind.ensemble.levels.counts import Branch, branches
from molkind.ensemble.options import Method
from molkind.ensemble.result import Entry, Known
from molkind.web.batches import Batch, State
from molkind.web.drawing import drawings
from molkind.web.selecting import SHOWN_LENGTH, Selection, shown_name
from molkind.web.service import FILE_BODY, FileName, Shared, Upload, download

router = APIRouter(prefix="/api/batches", tags=["batches"])
_PAGE = 24
_CHUNK = 500


@dataclass
class Level:
    """A value of a level, with its colour in the charts and the values below it, largest first."""

    name: str
    molecules: int
    colour: str
    below: list["Level"]


@dataclass
class Progress:
    """Once a batch is done, `counts` gives the records per class and `levels` per level.

    Records with no answer are counted as "problems", and are in no level.
    """

    id: str
    name: str
    method: Method
    state: State
    error: str | None
    done: int
    total: int | None
    counts: dict[str, int]
    levels: list[Level]


@dataclass
class Card:
    """One record of a batch. `row` counts records, and `place` is where it stands in the file."""

    row: int
    place: str
    name: str
    id: str | None
    input: str
    smiles: str | None
    error: str | None
    kind: Entry | None
    levels: list[str]
    telling: list[str]
    classes: list[str]
    known: Known | None
    taken_for: str | None
    notes: list[str]
    svg: str | None


class Page(Selection):
    """A selection, from some record on."""

    offset: int = Field(0, ge=0)


class Table(Selection):
    """A selection, as a file."""

    format: Literal["csv", "excel-csv", "tsv", "xlsx", "jsonl", "sdf"] = "csv"


def _batch(batch_id: str, service: Shared) -> Batch:
    if (batch := service.batches.get(batch_id)) is None:
        raise HTTPException(404, "This batch is no longer kept. Upload the file again.")
    return batch


Kept = Annotated[Batch, Depends(_batch)]


def _finished(batch: Kept) -> Batch:
    if batch.state != "done":
        raise HTTPException(409, "This batch is not finished.")
    return batch


Finished = Annotated[Batch, Depends(_finished)]


@router.post("", status_code=202, openapi_extra=FILE_BODY)
def start(
    content: Upload,
    service: Shared,
    name: FileName = "upload",
    method: Method = "default",
    structure_column: str = "",
    id_column: str = "",
    sheet: str = "",
) -> Progress:
    """Queue any file that `molkind classify` reads. The body is the file itself."""
    reading = Reading(
        structure_column=structure_column or None, id_column=id_column or None, sheet=sheet or None
    )
    opened = open_source(Source(name, content), reading)
    return progress(service.batches.start(name, opened, service.options(method)))


@router.get("/{batch_id}")
def progress(batch: Kept) -> Progress:
    """How far a batch has come and, once it is done, its counts."""
    state = batch.state
    members, levels = (batch.members, batch.levels) if state == "done" else ({}, Counter())
    return Progress(
        *(batch.id, batch.name, batch.method, state, batch.error, len(batch.rows), batch.total),
        counts={group: len(positions) for group, positions in members.items()},
        levels=[_coloured(branch, branch.name, 0) for branch in branches(levels)],
    )


@router.get("/{batch_id}/records")
def records(
    batch: Kept, service: Shared, page: Annotated[Page, Query()], response: Response
) -> list[Card]:
    """24 of the selected records. The header X-Total-Count says how many there are in all."""
    selected = batch.selected(page)
    response.headers["X-Total-Count"] = str(len(selected))
    answers = {at: batch.answer(at) for at in selected[page.offset : page.offset + _PAGE]}
    drawn = drawings(service, [result.smiles for _, result in answers.values()], (220, 150))
    return [
        Card(
            row=position + 1,
            place=record.place.removeprefix(batch.name).lstrip(", /"),
            name=shown_name(result),
            id=result.id,
            input=result.input[:SHOWN_LENGTH],
            smiles=result.smiles,
            error=result.error,
            kind=result.kind,
            levels=result.levels,
            telling=[found.name for found in result.telling],
            classes=[found.name for found in result.direct],
            known=result.known,
            taken_for=result.taken_for,
            notes=result.notes,
            svg=drawing,
        )
        for (position, (record, result)), drawing in zip(answers.items(), drawn, strict=True)
    ]


@router.get("/{batch_id}/table")
def table(batch: Finished, wanted: Annotated[Table, Query()]) -> Response:
    """The results, one row per selected record, with the file's own columns."""
    writer, selected = FORMATS[wanted.format](batch.layout), batch.selected(wanted)

    def pieces() -> Iterator[bytes]:
        for first in range(0, len(selected), _CHUNK):
            yield writer.encode([*map(batch.answer, selected[first : first + _CHUNK])])

    out = BytesIO()
    writer.assemble(pieces(), out)
    return download(out.getvalue(), _stem(batch), wanted.format)


@router.get("/{batch_id}/levels")
def level_counts(
    batch: Finished,
    suffix: Annotated[Literal["svg", "html", "csv", "xlsx"], Query(alias="format")] = "svg",
    shape: Shape | None = None,
) -> Response:
    """The counts by level, as a chart or a table."""
    out = BytesIO()
    LevelSummary(batch.layout, suffix, shape).write(batch.levels, out)
    return download(out.getvalue(), f"{_stem(batch)}-{shape or 'levels'}", suffix)


@router.delete("/{batch_id}", status_code=204)
def discard(batch_id: str, service: Shared) -> None:
    """Stop a batch, and forget it."""
    service.batches.discard(batch_id)


def _stem(batch: Batch) -> str:
    return "molkind" if batch.method == "default" else f"molkind-{batch.method}"


def _coloured(branch: Branch, first: str, depth: int) -> Level:
    below = [_coloured(one, first, depth + 1) for one in branch.below]
    return Level(branch.name, branch.molecules, colour(first, depth), below)
