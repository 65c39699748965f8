"""Uploaded files, classified one after another and kept in memory for browsing."""

import logging
import pickle
import secrets
import threading
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from molkind.base.errors import MolkindError
from molkind.batch.reading.errors import EmptyFileError
from molkind.batch.records import Input, Record
from molkind.batch.workers.engine import Engine
from molkind.batch.workers.pool import Pool
from molkind.batch.writing.format import Answer, Layout
from molkind.ensemble.levels.counts import Levels
from molkind.ensemble.options import Method, Options
from molkind.web.selecting import PROBLEMS, Row, Selection

MAX_RECORDS = 100_000
MAX_UNFINISHED = 4
MAX_KEPT = 12
MAX_TEXT_BYTES = 500 << 20
State = Literal["waiting", "running", "done", "failed"]


class QueueFull(MolkindError):
    """Too many batches are waiting."""


@dataclass
class Batch:
    """`members` lists the positions of the records in each class, and of those in `PROBLEMS`."""

    id: str
    name: str
    method: Method
    state: State = "waiting"
    error: str | None = None
    total: int | None = None
    layout: Layout = field(default_factory=Layout)
    members: dict[str, "array[int]"] = field(
        default_factory=lambda: defaultdict(lambda: array("I"))
    )
    levels: Counter[Levels] = field(default_factory=Counter)
    rows: list[Row] = field(default_factory=list)
    # Packed, as objects would take twenty times the memory. They never leave this process.
    packed: list[bytes] = field(default_factory=list)

    def answer(self, position: int) -> Answer:
        """One record and its result."""
        answer: Answer = pickle.loads(zlib.decompress(self.packed[position]))
        return answer

    def selected(self, selection: Selection) -> list[int]:
        """The positions of the selected records, in the order asked for."""
        class_id = selection.class_id
        positions = self.members.get(class_id, ()) if class_id else range(len(self.rows))
        return selection.applied(self.rows, positions)

    def add(self, groups: list[str], row: Row, packed: bytes) -> None:
        """Keep the next record's answer."""
        self.packed.append(packed)
        self.rows.append(row)
        if row.levels:
            self.levels[row.levels] += 1
        for group in groups:
            self.members[group].append(len(self.rows) - 1)


class Batches:
    """A batch is known only to whoever has its id. The oldest finished one makes room."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._queue = ThreadPoolExecutor(1)
        self._batches: dict[str, Batch] = {}
        self._lock = threading.Lock()

    def get(self, batch_id: str) -> Batch | None:
        """The batch, if it is still kept."""
        return self._batches.get(batch_id)

    def start(self, name: str, opened: Input, options: Options) -> Batch:
        """Queue a file."""
        with self._lock:
            finished = [one for one in self._batches.values() if one.state in ("done", "failed")]
            if len(self._batches) - len(finished) >= MAX_UNFINISHED:
                raise QueueFull(f"{MAX_UNFINISHED} batches are in the queue. Try again shortly.")
            if len(self._batches) >= MAX_KEPT:
                del self._batches[finished[0].id]
            batch = Batch(secrets.token_urlsafe(12), name, options.method)
            self._batches[batch.id] = batch
        self._queue.submit(self._run, batch, opened, options)
        return batch

    def discard(self, batch_id: str) -> None:
        """Stop the batch, and forget it."""
        with self._lock:
            self._batches.pop(batch_id, None)

    def close(self) -> None:
        """Stop every batch."""
        self._batches.clear()
        self._queue.shutdown(cancel_futures=True)
        self._pool.close()

    def _run(self, batch: Batch, opened: Input, options: Options) -> None:
        try:
            batch.state = "running"
            if not (records := list(_limited(opened.records()))):
                raise EmptyFileError(f"{batch.name} holds no records")
            batch.total, batch.layout = len(records), Layout.of([opened])
            wanted = takewhile(lambda _: batch.id in self._batches, records)
            for _, answers in self._pool.map(_packed_answers, wanted, options):
                for answer in answers:
                    batch.add(*answer)
            batch.state = "done"
        except MolkindError as error:
            batch.error, batch.state = str(error), "failed"
        except Exception:
            logging.getLogger(__name__).exception("A batch failed")
            batch.error = f"molkind failed on {batch.name}. The server's terminal has the details"
            batch.state = "failed"


def _limited(records: Iterator[Record]) -> Iterator[Record]:
    size = 0
    for count, record in enumerate(records, 1):
        size += len(record.input) + sum(len(str(cell)) for cell in record.cells.values())
        if count > MAX_RECORDS or size > MAX_TEXT_BYTES:
            raise MolkindError(
                f"The limit is {MAX_RECORDS:,} records, and {MAX_TEXT_BYTES >> 20} MB unzipped."
                " Split the file, or classify it on the command line."
            )
        yield record


def _packed_answers(
    engine: Engine, records: Sequence[Record]
) -> list[tuple[list[str], Row, bytes]]:
    return [
        (
            [one.id for one in result.classes] if result.status == "ok" else [PROBLEMS],
            Row.of(result),
            zlib.compress(pickle.dumps((record, result)), 1),
        )
        for record, result in zip(records, engine.results(records), strict=True)
    ]
