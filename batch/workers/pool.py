"""Worker processes that can be killed, since a call into RDKit cannot be interrupted.

Workers are plain subprocesses. Unlike those of `multiprocessing` they never import the user's
script, so no `__main__` guard is needed, and they can start from a notebook or a Dask worker.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from molkind.base.errors import MolkindError
from molkind.batch.records import Record
from molkind.ensemble.options import Options
from molkind.ensemble.result import CoveredClass, Explanation, Result

if TYPE_CHECKING:
    from molkind.batch.workers.engine import Engine

TIME_LIMIT_SECONDS = 20.0
_START_SECONDS = 300.0
# A large chunk costs less for each molecule. Each worker's first is small, so that it comes soon.
_CHUNK_RECORDS, _SMALL_CHUNK_SHARE = 512, 0.25
# In characters of SMILES, so that a chunk of large molecules is well inside the time limit too.
_CHUNK_WEIGHT = 64_000
# Time grows faster than size, so each character of a longer structure weighs more.
_USUAL_LENGTH, _HEAVIEST = 200, 6
_MOST_DEFAULT_WORKERS = 8
_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

Value = TypeVar("Value")
# Runs in a worker, so it must be picklable. It must also take a record that has an `error`.
Task = Callable[["Engine", Sequence[Record]], Value]


class Request(NamedTuple):
    """Without a task, the worker only gets ready for these options."""

    options: Options
    task: Task[Any] | None
    records: Sequence[Record]
    seconds: float


class _Lost(Exception):
    """A request brought no answer. The message says why."""


class _Late(_Lost):
    """A request ran out of time."""


def default_workers() -> int:
    """One per core that this process may use, up to eight."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, _MOST_DEFAULT_WORKERS)


class Pool:
    """Up to `workers` processes, started when first needed and kept warm. Threads may share it."""

    def __init__(self, workers: int = 1, time_limit_seconds: float = TIME_LIMIT_SECONDS) -> None:
        if workers < 1:
            raise MolkindError(f"there must be at least one worker, not {workers}")
        self._seconds = time_limit_seconds
        self._workers = [_Worker() for _ in range(workers)]
        self._idle = list(self._workers)
        self._threads = ThreadPoolExecutor(workers, "molkind")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def classify(self, records: Iterable[Record], options: Options) -> Iterator[Result]:
        """One result per record, in order."""
        for _, results in self.map(_results, records, options):
            yield from results

    def explain(
        self, records: Iterable[Record], class_text: str, options: Options
    ) -> Iterator[tuple[Record, Explanation | Result]]:
        """Each record with its explanation, or with the result that says why it has none."""
        for chunk, answers in self.map(partial(_explanations, class_text), records, options):
            yield from zip(chunk, answers, strict=True)

    def classes(self, options: Options) -> list[CoveredClass]:
        """The covered classes or, if the options name some, those in the order named."""
        return self.ask(_classes, options)

    def map(
        self, task: Task[Value], records: Iterable[Record], options: Options
    ) -> Iterator[tuple[Sequence[Record], Value]]:
        """Run the task on consecutive chunks of the records, and yield each with its value.

        A record that hangs or kills its worker is given to the task again, with an `error`.
        """
        running: deque[Future[list[tuple[Sequence[Record], Value]]]] = deque()
        try:
            for chunk in _chunks(records, self._shares()):
                running.append(self._threads.submit(self._isolating, task, chunk, options))
                while len(running) > 3 * len(self._workers) or (running and running[0].done()):
                    yield from running.popleft().result()
            while running:
                yield from running.popleft().result()
        finally:
            for future in running:
                future.cancel()

    def ask(self, task: Task[Value], options: Options) -> Value:
        """Run a task that needs no records. It also warms a worker, and checks the options."""
        return self._threads.submit(self._isolating, task, [], options).result()[0][1]

    def close(self) -> None:
        """End the workers, busy or not."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.retire()
        self._threads.shutdown()
        for worker in self._workers:
            worker.discard()

    def _shares(self) -> Iterator[float]:
        """The size of each chunk, against a full one. A short time limit keeps them small."""
        later = min(1, max(_SMALL_CHUNK_SHARE, self._seconds / TIME_LIMIT_SECONDS))
        return chain(repeat(_SMALL_CHUNK_SHARE, len(self._workers)), repeat(later))

    def _isolating(
        self, task: Task[Value], chunk: Sequence[Record], options: Options
    ) -> list[tuple[Sequence[Record], Value]]:
        """If the chunk fails, run its records one by one. So a chance death costs no record."""
        try:
            return [(chunk, self._call(Request(options, task, chunk, self._seconds)))]
        except _Lost as lost:
            if isinstance(lost, _Late) and len(chunk) == 1:
                return [(chunk, self._give_up(task, chunk, options, lost))]
        singles = [[record] for record in chunk] or [[]]
        return [(single, self._last_try(task, single, options)) for single in singles]

    def _last_try(self, task: Task[Value], single: Sequence[Record], options: Options) -> Any:
        try:
            return self._call(Request(options, task, single, self._seconds))
        except _Lost as lost:
            return self._give_up(task, single, options, lost)

    def _give_up(
        self, task: Task[Value], single: Sequence[Record], options: Options, cause: _Lost
    ) -> Any:
        """The task's value for the record marked with its error. If that fails too, so must all."""
        failed = [record.failed(str(cause)) for record in single]
        try:
            return self._call(Request(options, task, failed, _START_SECONDS))
        except _Lost as lost:
            raise MolkindError(str(lost)) from lost

    def _call(self, request: Request) -> Any:
        # There is a thread per worker, so one is always idle. The last used is the warmest.
        worker = self._idle.pop()
        try:
            return worker.call(request)
        finally:
            self._idle.append(worker)


def _results(engine: "Engine", records: Sequence[Record]) -> list[Result]:
    return engine.results(records)


def _explanations(
    class_text: str, engine: "Engine", records: Sequence[Record]
) -> list[Explanation | Result]:
    return engine.explanations(records, class_text)


def _classes(engine: "Engine", records: Sequence[Record]) -> list[CoveredClass]:
    return engine.classes()


def _chunks(records: Iterable[Record], shares: Iterator[float]) -> Iterator[list[Record]]:
    chunk: list[Record] = []
    weight, share = 0, next(shares)
    for record in records:
        chunk.append(record)
        structure = record.structure or ""
        if isinstance(structure, str):
            length = structure.count("\n") or len(structure)
        else:
            length = 2 * structure.GetNumAtoms()
        weight += length * min(1 + length // _USUAL_LENGTH, _HEAVIEST)
        if len(chunk) >= share * _CHUNK_RECORDS or weight >= share * _CHUNK_WEIGHT:
            yield chunk
            chunk, weight, share = [], 0, next(shares)
    if chunk:
        yield chunk


class _Worker:
    """One process, replaced whenever it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._ready_for: Options | None = None
        self._retired = False
        self._lock = threading.Lock()

    def call(self, request: Request) -> Any:
        if self._process and self._process.poll() is not None:
            self.discard()
        if self._ready_for != request.options:
            self._get_ready(request.options)
        return self._exchange(request)

    def retire(self) -> None:
        with self._lock:
            self._retired = True
            if self._process:
                self._process.kill()

    def discard(self) -> None:
        process, self._process, self._ready_for = self._process, None, None
        if process:
            process.kill()
            with suppress(OSError), process:  # Closes the pipes and waits.
                pass

    def _get_ready(self, options: Options) -> None:
        """Loading does not count against a molecule's time. It gets a second try."""
        request = Request(options, None, [], _START_SECONDS)
        try:
            self._exchange(request)
        except _Lost:
            try:
                self._exchange(request)
            except _Lost as lost:
                raise MolkindError(f"a worker could not start: {lost}") from lost
        self._ready_for = options

    def _exchange(self, request: Request) -> Any:
        message = pickle.dumps(request)
        process = self._running()
        assert process.stdin and process.stdout
        late = threading.Event()

        def stop() -> None:
            late.set()
            process.kill()

        timer = threading.Timer(request.seconds, stop)
        timer.start()
        try:
            process.stdin.write(message)
            process.stdin.flush()
            outcome, value = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            self.discard()
            if late.is_set():
                raise _Late(f"it took longer than the time limit, {request.seconds:g} s") from error
            raise _Lost(f"the worker died, with exit status {process.returncode}") from error
        finally:
            timer.cancel()
        if outcome == "refused":
            raise MolkindError(value)
        if outcome == "failed":
            raise _Lost(f"molkind failed: {value}")
        return value

    def _running(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._retired:
                raise MolkindError("the workers have been stopped")
            self._process = self._process or _start()
            return self._process


def _start() -> "subprocess.Popen[bytes]":
    environment = os.environ | dict.fromkeys(_THREAD_SETTINGS, "1")
    environment["PYTHONPATH"] = os.pathsep.join(map(str, filter(None, sys.path)))
    # Ctrl-C must not reach a worker: RDKit would cut a match short, and return it as if complete.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "molkind.batch.workers.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
