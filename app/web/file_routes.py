"""Routes that take a file: batches of molecules, and papers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Response

from molkind.base.errors import MolkindError
from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source
from molkind.batch.records import Reading
from molkind.batch.writing.formats import FORMATS
from molkind.ensemble.options import Method
from molkind.papers.model import PaperModel
from molkind.papers.ranking import rank
from molkind.papers.reading import read_papers
from molkind.web.batches import MAX_RECORDS, Batch
from molkind.web.molecule_routes import download, drawings
from molkind.web.service import FILE_BODY, Shared, Upload

router = APIRouter(prefix="/api", tags=["files"])
Name = Annotated[str, Query(max_length=255)]
_PAGE = 24
_CHUNK = 500


@dataclass
class Progress:
    """`counts` gives the records per class, and those with no answer as "problems", once done."""

    id: str
    name: str
    state: str
    error: str | None
    done: int
    total: int | None
    counts: dict[str, int]


@dataclass
class Card:
    """One record of a batch, with the names of its most specific classes."""

    row: int
    id: str | None
    input: str
    smiles: str | None
    error: str | None
    classes: list[str]
    svg: str | None


def _batch(batch_id: str, service: Shared) -> Batch:
    if (batch := service.batches.get(batch_id)) is None:
        raise HTTPException(404, "This batch is no longer kept. Upload the file again.")
    return batch


Known = Annotated[Batch, Depends(_batch)]


@router.post("/batches", status_code=202, openapi_extra=FILE_BODY)
def start(
    content: Upload,
    service: Shared,
    name: Name = "upload",
    method: Method = "default",
    structure_column: str | None = None,
    sheet: str | None = None,
) -> Progress:
    """Queue any file that `molkind classify` reads. The body is the file itself."""
    reading = Reading(structure_column=structure_column or None, sheet=sheet or None)
    opened = open_source(Source(name, content), reading)
    return progress(service.batches.start(name, opened, service.options(method)))


@router.get("/batches/{batch_id}")
def progress(batch: Known) -> Progress:
    """How far a batch has come."""
    state = batch.state
    counts = {group: len(rows) for group, rows in batch.rows.items()} if state == "done" else {}
    return Progress(
        batch.id, batch.name, state, batch.error, len(batch.packed), batch.total, counts
    )


@router.get("/batches/{batch_id}/records")
def records(
    batch: Known, service: Shared, class_id: str = "", offset: Annotated[int, Query(ge=0)] = 0
) -> list[Card]:
    """A page of 24 records, of one class or of all."""
    rows = batch.rows.get(class_id, ()) if class_id else range(len(batch.packed))
    page = {row: batch.answer(row)[1] for row in rows[offset : offset + _PAGE]}
    drawn = drawings(service, [result.smiles for result in page.values()], (220, 150))
    return [
        Card(
            *(row + 1, result.id, result.input[:200], result.smiles, result.error),
            classes=[found.name for found in result.direct],
            svg=drawing,
        )
        for (row, result), drawing in zip(page.items(), drawn, strict=True)
    ]


@router.get("/batches/{batch_id}/table")
def table(
    batch: Known,
    suffix: Annotated[
        Literal["csv", "excel-csv", "tsv", "xlsx", "jsonl", "sdf"], Query(alias="format")
    ] = "csv",
) -> Response:
    """The results, one row per record, with the file's own columns."""
    if batch.state != "done":
        raise HTTPException(409, "This batch is not finished.")
    writer, count = FORMATS[suffix](batch.layout), len(batch.packed)

    def pieces() -> Iterator[bytes]:
        for first in range(0, count, _CHUNK):
            yield writer.encode([*map(batch.answer, range(first, min(first + _CHUNK, count)))])

    out = BytesIO()
    writer.assemble(pieces(), out)
    return download(out.getvalue(), f"molkind.{suffix.removeprefix('excel-')}")


@router.delete("/batches/{batch_id}", status_code=204)
def discard(batch_id: str, service: Shared) -> None:
    """Stop a batch, and forget it."""
    service.batches.discard(batch_id)


@router.post("/papers", openapi_extra=FILE_BODY)
def papers(content: Upload, name: Name = "upload", keyword: str = "") -> list[dict[str, Any]]:
    """Rank the papers in PubMed XML, MEDLINE, RIS or a table. The body is the file itself."""
    stream = read_papers(Source(name, content))
    ranked = rank(
        islice(stream, MAX_RECORDS), _paper_model(), keywords=[keyword] * bool(keyword.strip())
    )
    if next(stream, None):
        raise MolkindError(f"The limit is {MAX_RECORDS:,} papers. Use molkind papers rank.")
    return [one._asdict() for one in ranked]


@cache
def _paper_model() -> PaperModel:
    return PaperModel.load()
