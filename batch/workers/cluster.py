"""Runs the job on a Dask cluster. Each input file is a partition, and becomes one Parquet file."""

import atexit
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source
from molkind.batch.records import Reading
from molkind.batch.workers.job import classifier_version, classify_inputs, fingerprint
from molkind.batch.workers.pool import Pool
from molkind.batch.workers.tally import Tally
from molkind.batch.writing.format import Layout
from molkind.batch.writing.formats import Parquet
from molkind.ensemble.options import Options

_CONNECT_SECONDS = 20
_RETRIES = 2


@dataclass(frozen=True, kw_only=True)
class ClusterJob:
    """What all partitions share. Every machine must see the files at the same paths."""

    folder: Path
    options: Options
    reading: Reading
    time_limit_seconds: float


def classify_on_cluster(
    scheduler: str,
    files: Sequence[Path],
    job: ClusterJob,
    progress: Callable[[int], object] = lambda records: None,
) -> Tally:
    """Classify each file that is not yet finished. A bad file stops none of the others."""
    require("dask", "distributed")
    from distributed import Client, as_completed

    _check(files, job.folder)
    with Pool() as pool:
        version = pool.ask(classifier_version, job.options)
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise MolkindError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from error
    tally = Tally()
    failures = []
    with client:
        paths = [file.absolute() for file in files]
        futures = client.map(
            _partition, paths, job=job, version=version, pure=False, retries=_RETRIES
        )
        path_of = {future.key: path for future, path in zip(futures, paths, strict=True)}
        for future in as_completed(futures, loop=client.loop):
            try:
                counted = future.result()
            except Exception as error:
                failures.append(f"{path_of[future.key].name}: {error}")
            else:
                tally.add(counted)
                progress(counted.records)
    if failures:
        heading = f"{len(failures)} of {len(files)} partitions failed; run again to redo only those"
        raise MolkindError("\n".join([heading, *sorted(failures)[:10]]))
    return tally


def _check(files: Sequence[Path], folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise MolkindError(f"with --scheduler, the output is a folder, and {folder} is a file")
    for file in files:
        if not file.is_file():
            raise MolkindError(f"with --scheduler, each input is a file or folder: {file} is not")
        if file.parent.resolve() == folder.resolve():
            raise MolkindError(f"the output folder must not hold the input {file}")
    for name, count in Counter(file.name for file in files).items():
        if count > 1:
            raise MolkindError(f"{count} inputs are called {name}, and would share an output")


@cache
def _worker_pool(time_limit_seconds: float) -> Pool:
    """One warm process for each thread of the Dask worker that this runs in."""
    from distributed import get_worker

    pool = Pool(get_worker().state.nthreads, time_limit_seconds)
    atexit.register(pool.close)
    return pool


def _partition(path: Path, job: ClusterJob, version: str) -> Tally:
    output = job.folder / f"{path.name}.parquet"
    status = path.stat()
    stamp = fingerprint(version, job.options, job.reading, status.st_size, status.st_mtime_ns)
    if finished := _finished(output, stamp):
        return finished
    pool = _worker_pool(job.time_limit_seconds)
    if pool.ask(classifier_version, job.options) != version:
        raise MolkindError("a Dask worker has other programs or models than this machine")
    inputs = [open_source(Source.named(path, job.reading.encoding), job.reading)]
    writer = Parquet(Layout.of(inputs, stamp))
    return classify_inputs(inputs, writer, output, pool=pool, options=job.options)


def _finished(output: Path, stamp: str) -> Tally | None:
    """The counts in an output that was made from this very input, in this very way."""
    from pyarrow import ArrowException, parquet

    try:
        with parquet.ParquetFile(output) as file:
            if (file.schema_arrow.metadata or {}).get(b"molkind") != stamp.encode():
                return None
            name = next(n for n in reversed(file.schema_arrow.names) if n.endswith("status"))
            counts = Counter(file.read([name])[name].to_pylist())
    except (OSError, ArrowException):
        return None
    return Tally(counts.total(), counts["empty"], counts["error"], resumed=counts.total())
