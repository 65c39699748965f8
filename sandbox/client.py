"""The caller's side of a sandbox, the same wherever the worker runs."""

import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from typing import IO, NamedTuple

import msgspec

from molkind.base.errors import MolkindError
from molkind.programs.runner import WORTH_BATCHES, Outcome
from molkind.sandbox import wire
from molkind.sandbox.protocol import Job, SandboxUnavailable
from molkind.sandbox.quarantine import Quarantine
from molkind.sandbox.records import failed, read_record

# A worker at work sends a pulse twice a second.
SILENCE_SECONDS = 120
_LOAD_BYTES = 16 << 20
_LOST_WORKER = (EOFError, OSError, msgspec.DecodeError)


class Link(NamedTuple):
    """A started worker. Sending and reading time out; `remedy` is advice if it will not serve."""

    send: Callable[[bytes], object]
    replies: IO[bytes]
    remedy: str


class WorkerSandbox:
    """A `Sandbox` over the workers that `start` provides. A lost worker is replaced."""

    def __init__(self, start: Callable[[], AbstractContextManager[Link]]) -> None:
        self._start = start
        self._exits = ExitStack()
        self._link: Link | None = None
        self._quarantine = Quarantine(self._run_together)
        self._connect()

    def run(self, job: Job) -> list[Outcome]:
        """One outcome per molecule, in order."""
        # Refuses a job that lacks a program, which would otherwise look like a crash.
        _load(job, []).runner()
        return self._quarantine.run(job)

    def _run_together(self, job: Job) -> tuple[list[Outcome], int | None]:
        order = list(range(len(job.molecules)))
        random.Random().shuffle(order)
        shuffled = [job.molecules[index] for index in order]
        outcomes: list[Outcome] = []
        try:
            try:
                self._complete(job, shuffled, outcomes)
            except _LOST_WORKER:
                self.close()
                self._complete(job, shuffled, outcomes)
        except BaseException as error:
            # After an interrupt too: the worker's next reply would belong to this job.
            self.close()
            if isinstance(error, _LOST_WORKER):
                raise MolkindError(f"the sandbox's worker was lost twice: {error}") from error
            raise
        restored = outcomes.copy()
        for index, outcome in zip(order, outcomes, strict=True):
            restored[index] = outcome
        return restored, next((index for index in order if restored[index].failures), None)

    def close(self) -> None:
        """End the worker and its child."""
        self._link = None
        self._exits.close()

    def _connect(self) -> Link:
        if self._link is None:
            with ExitStack() as exits:
                link = exits.enter_context(self._start())
                try:
                    refusal = wire.receive(link.replies, wire.Greeting).refusal
                except _LOST_WORKER as error:
                    refusal = f"its worker did not start ({error})"
                if refusal:
                    raise SandboxUnavailable(f"no sandbox: {refusal}. {link.remedy}")
                self._link, self._exits = link, exits.pop_all()
        return self._link

    def _complete(self, job: Job, molecules: list[bytes], outcomes: list[Outcome]) -> None:
        """Append the outcomes that are still missing."""
        targets = frozenset(job.targets)
        allowed = len(molecules) if job.max_failures is None else max(job.max_failures, 1)
        allowed -= sum(bool(outcome.failures) for outcome in outcomes)
        in_batches = job.members_only and len(targets) >= WORTH_BATCHES
        for part in _parts(molecules[len(outcomes) :]):
            start = 0
            while start < len(part) and allowed:
                link = self._connect()
                if start == 0:
                    link.send(wire.encode(_load(job, part)))
                link.send(wire.encode(wire.Run(start, allowed, in_batches)))
                report = _await_report(link)
                fresh = [
                    read_record(job, targets, packed, record)
                    for packed, record in zip(part[start:], report.records, strict=False)
                ]
                if in_batches:
                    # If the run broke off, only single molecules can show where the fault lies.
                    in_batches = start + len(fresh) >= len(part)
                elif report.fault or not fresh:
                    fresh.append(failed(job, report.fault or "invalid reply: it is empty"))
                for outcome in fresh[: len(part) - start]:
                    outcomes.append(outcome)
                    if outcome.failures and not (allowed := allowed - 1):
                        break
                start += len(fresh)
        skipped = f"not run: {job.max_failures} molecules had already failed"
        outcomes += [failed(job, skipped) for _ in molecules[len(outcomes) :]]


def _await_report(link: Link) -> wire.Report:
    while True:
        message = wire.receive(link.replies, wire.Pulse | wire.Report)
        if isinstance(message, wire.Report):
            return message


def _parts(molecules: list[bytes]) -> Iterator[list[bytes]]:
    """Runs of molecules small enough that the worker's memory does not grow with the job."""
    start = size = 0
    for end, packed in enumerate(molecules, 1):
        size += len(packed)
        if size >= _LOAD_BYTES or end == len(molecules):
            yield molecules[start:end]
            start, size = end, 0


def _load(job: Job, molecules: list[bytes]) -> wire.Load:
    sources = dict.fromkeys(program.source for program in job.programs.values())
    places = {source: place for place, source in enumerate(sources)}
    return wire.Load(
        programs={
            term: (one.declaration, places[one.source]) for term, one in job.programs.items()
        },
        sources=list(sources),
        targets=list(job.targets),
        molecules=molecules,
        members_only=job.members_only,
        screening=job.screening,
        assumed=list(job.assumed),
        seconds_per_molecule=job.seconds_per_molecule,
    )
