"""Classifies inputs into one output, in order."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from molkind.batch.records import Input, Record
from molkind.batch.workers.pool import Pool
from molkind.batch.workers.tally import Tally
from molkind.batch.writing.format import Format
from molkind.batch.writing.outputs import is_stream, reporting_write_errors, writing
from molkind.ensemble.options import Options

if TYPE_CHECKING:
    from molkind.batch.workers.engine import Engine


def classify_inputs(
    inputs: Sequence[Input],
    writer: Format,
    output: Path | None,
    *,
    pool: Pool,
    options: Options,
    progress: Callable[[int], object] = lambda records: None,
) -> Tally:
    """Write to a file, or to standard output. A run into a file goes on where it last stopped."""
    # Bad options are refused before anything is written, even if there are no records.
    pool.ask(_nothing, options)
    records: Iterator[Record] = chain.from_iterable(one.records() for one in inputs)
    tally = Tally()

    def encoded(records: Iterator[Record]) -> Iterator[tuple[Sequence[Record], Tally, bytes]]:
        for chunk, (counted, data) in pool.map(partial(_encode, writer), records, options):
            tally.add(counted)
            progress(counted.records)
            yield chunk, counted, data

    if output is None or is_stream(output):
        with writing(output) as out:
            writer.assemble((data for _, _, data in encoded(records)), out)
        return tally

    from molkind.batch.workers.journal import open_journal

    job = fingerprint(pool.ask(classifier_version, options), options, type(writer), vars(writer))
    with reporting_write_errors(output), open_journal(output.resolve(), job) as journal:
        done, records = journal.resume(records)
        tally.add(done)
        progress(done.records)
        for chunk, counted, data in encoded(records):
            journal.append(chunk, counted, data)
        with writing(output) as out:
            writer.assemble(journal.pieces(), out)
    return tally


def fingerprint(*parts: object) -> str:
    """A short hash of how the parts print."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def classifier_version(engine: "Engine", records: Sequence[Record]) -> str:
    """A task whose value changes whenever an answer might."""
    return engine.version


def _nothing(engine: "Engine", records: Sequence[Record]) -> None:
    return None


def _encode(writer: Format, engine: "Engine", records: Sequence[Record]) -> tuple[Tally, bytes]:
    answers = list(zip(records, engine.results(records), strict=True))
    return Tally.of(answers), writer.encode(answers)
