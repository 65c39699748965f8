"""Runs a plan level by level. Only calls run in other threads: scoring stays in this one."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from filelock import FileLock, Timeout
from tqdm import tqdm

from molkind.base.errors import MolkindError
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.ledger.journal import Journal, Run, Task
from molkind.synth.workspace import Workspace
from molkind.synth.writing.budget import BudgetSpent, Spend
from molkind.synth.writing.calling import Caller, Stopped
from molkind.synth.writing.model import Model, ModelError, Reply, Request
from molkind.synth.writing.search import Asking, Search, Settings

# Once RDKit has swapped the signal handler, Ctrl-C no longer ends a wait that has no time limit.
_WAKE_SECONDS = 0.2


@contextmanager
def exclusive_journal(registry: Path) -> Iterator[Journal]:
    """The registry's journal, for one run at a time: a second would pay for the same calls."""
    with ExitStack() as exits:
        try:
            exits.enter_context(FileLock(registry / "run.lock", timeout=0))
        except Timeout as error:
            raise MolkindError(f"another run is at work in {registry}") from error
        yield exits.enter_context(closing(Journal(registry)))


def carry_out(
    workspace: Workspace,
    journal: Journal,
    run: Run,
    settings: Settings,
    models: Sequence[Model],
    *,
    limit: Spend,
    concurrency: int = 4,
) -> None:
    """Do what is left of the run. If a model or the budget stops it, what passed is stored."""
    if run.finished:
        return
    journal.note_settings(run.id, settings)
    caller = Caller(journal, run.id, models, limit)
    # Start the sandbox now: without one, no call is worth paying for.
    _ = workspace.sweeps
    done = sum(task.level < run.levels_done for task in run.tasks)
    with tqdm(desc="Classes", total=len(run.tasks), initial=done, disable=None) as progress:
        for level in range(run.levels_done, run.levels):
            tasks = [task for task in run.tasks if task.level == level]
            catalogue = _catalogue(workspace, tasks, provisional=not models)
            if models and len(tasks) > 1:
                _sweep_ancestors(workspace, catalogue, tasks)
            searches = (
                Search(workspace, catalogue, journal, run.id, task, settings).steps()
                for task in tasks
            )
            try:
                for _ in _Interleaving(caller, concurrency).finish(searches):
                    progress.update()
            except (BudgetSpent, ModelError):
                accept_waiting(workspace)
                raise
            accept_waiting(workspace)
            journal.note_levels_done(run.id, level + 1)


def _catalogue(workspace: Workspace, tasks: Sequence[Task], *, provisional: bool) -> Catalogue:
    """The programs in force, with this level's classes as they were, whichever finishes first."""
    current = workspace.catalogue(provisional=provisional)
    before = {task.class_id: task for task in tasks}
    merged = workspace.ontology.secondary_ids
    names = {workspace.ontology.names[term] for term in before}
    declarations = {
        term: declared
        for term, declared in current.declarations.items()
        if term not in before and not (term in merged and declared.name in names)
    }
    declarations |= {task.class_id: task.before.declaration for task in tasks if task.before}
    return Catalogue(
        declarations, lambda t: before[t].before_source if t in before else current.source(t)
    )


def _sweep_ancestors(workspace: Workspace, catalogue: Catalogue, tasks: Sequence[Task]) -> None:
    """An unknown ancestor is checked on a sample, and a sibling might sweep it at any moment."""
    above = {term for task in tasks for term in workspace.ontology.ancestors(task.class_id)}
    records, sweeps = workspace.accepted(), workspace.sweeps
    unknown = (t for t in above if t not in records or sweeps.recorded(records[t]) is None)
    sweeps.run(catalogue, filter(catalogue.binds, unknown))


class _Interleaving:
    """Advances each search when its reply comes, with a bounded number of calls in flight."""

    def __init__(self, caller: Caller, concurrency: int) -> None:
        self._caller = caller
        self._concurrency = concurrency
        self._arrived: SimpleQueue[tuple[Asking[None], Reply | Exception]] = SimpleQueue()
        self._waiting: dict[Asking[None], Thread] = {}

    def finish(self, searches: Iterator[Asking[None]]) -> Iterator[None]:
        """Yield as each search ends. Once the budget is spent, those under way use what is left."""
        faults: list[Exception] = []
        try:
            while True:
                reply: Reply | Exception | None = None
                room = len(self._waiting) < self._concurrency and not faults
                if not (room and (search := next(searches, None))):
                    if not self._waiting:
                        break
                    search, reply = self._next_arrival()
                    del self._waiting[search]
                if isinstance(reply, Exception):
                    search.close()
                    faults.append(reply)
                elif not self._advance(search, reply):
                    yield
        except BaseException:
            self._wind_down()
            raise
        if faults:
            raise min(
                faults, key=lambda one: (isinstance(one, Stopped), isinstance(one, BudgetSpent))
            )

    def _next_arrival(self) -> tuple[Asking[None], Reply | Exception]:
        while True:
            with suppress(Empty):
                return self._arrived.get(timeout=_WAKE_SECONDS)

    def _advance(self, search: Asking[None], reply: Reply | None) -> bool:
        try:
            request = search.send(reply) if reply else next(search)
        except StopIteration:
            return False
        thread = Thread(target=self._call, args=(search, request), daemon=True)
        thread.start()
        self._waiting[search] = thread
        return True

    def _call(self, search: Asking[None], request: Request) -> None:
        try:
            self._arrived.put((search, self._caller.ask(request)))
        except Exception as error:
            self._arrived.put((search, error))

    def _wind_down(self) -> None:
        """Replies on their way are paid for, so wait until they are recorded."""
        self._caller.stopping.set()
        for search in self._waiting:
            search.close()
        if self._waiting:
            tqdm.write("Waiting for the calls in flight. Ctrl-C abandons them.", sys.stderr)
        for thread in self._waiting.values():
            while thread.is_alive():
                thread.join(_WAKE_SECONDS)
