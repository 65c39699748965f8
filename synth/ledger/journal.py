"""The ledger's record of runs: their plans, steps and calls. It drives resuming and replay."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import orjson

from molkind.base.errors import MolkindError
from molkind.programs.program import source_hash
from molkind.programs.registry import Record
from molkind.synth.ledger.database import LEDGER, connect
from molkind.synth.writing.budget import Spend
from molkind.synth.writing.model import Reply, Request

# A call's `finish` is null until it has a reply. Till then it counts at the most that it could use.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, settings TEXT NOT NULL, tasks TEXT NOT NULL,
    levels_done INTEGER NOT NULL, started_at REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    run INTEGER NOT NULL, class_id TEXT NOT NULL, number INTEGER NOT NULL, tier INTEGER NOT NULL,
    parent INTEGER, attempt INTEGER NOT NULL, PRIMARY KEY (run, class_id, number)
);
CREATE TABLE IF NOT EXISTS calls (
    id INTEGER PRIMARY KEY, run INTEGER NOT NULL, class_id TEXT NOT NULL, label TEXT NOT NULL,
    model TEXT NOT NULL, instructions TEXT NOT NULL, prompt TEXT NOT NULL, reply TEXT NOT NULL,
    finish TEXT, tokens INTEGER NOT NULL, cost REAL NOT NULL, made_at REAL NOT NULL
);
CREATE INDEX IF NOT EXISTS calls_by_label ON calls (run, class_id, label);
CREATE TABLE IF NOT EXISTS instructions (hash TEXT PRIMARY KEY, text TEXT NOT NULL);
"""


@dataclass(frozen=True, slots=True)
class Task:
    """A class to write, with the record and source that it had when the run began."""

    class_id: str
    level: int
    before: Record | None = None
    before_source: str = ""


@dataclass(frozen=True, slots=True)
class Run:
    """A plan, and how far it has got. Running the same command again finds it by `key`."""

    id: int
    key: str
    settings: Mapping[str, Any]
    tasks: tuple[Task, ...]
    levels_done: int
    started_at: float

    @property
    def levels(self) -> int:
        """How many levels the plan has."""
        return max((task.level + 1 for task in self.tasks), default=0)

    @property
    def finished(self) -> bool:
        """Whether every class has had its search."""
        return self.levels_done >= self.levels


class Step(NamedTuple):
    """An attempt by the first model (tier 0) or the stronger. `parent` is the step it refines."""

    number: int
    tier: int
    parent: int | None
    attempt: int


class Call(NamedTuple):
    """A recorded call. `finish` is None if its reply never came."""

    class_id: str
    label: str
    model: str
    instructions: str
    prompt: str
    reply: str
    finish: str | None
    tokens: int
    cost: float


class Journal:
    """Tables beside those of `Ledger`, in the same file. Any thread may use it."""

    def __init__(self, registry: Path) -> None:
        path = registry / LEDGER
        if not path.exists():
            raise MolkindError(f"{registry} has no ledger")
        self._database = connect(path)
        self._database.executescript(_SCHEMA)
        self._lock = Lock()

    def close(self) -> None:
        """Close the database."""
        with self._lock:
            self._database.close()

    def begin(self, key: str, tasks: Iterable[Task]) -> Run:
        """Record a new run."""
        plan = orjson.dumps([asdict(task) for task in tasks]).decode()
        query = "INSERT INTO runs VALUES (NULL, ?, '{}', ?, 0, ?) RETURNING id"
        return self.run(self._do(query, key, plan, time.time())[0][0])

    def run(self, run_id: int) -> Run:
        """The run with this number."""
        if not (found := self._runs("id = ?", run_id)):
            raise MolkindError(f"the ledger has no run {run_id}")
        return found[0]

    def runs(self, key: str | None = None) -> list[Run]:
        """The runs with this key, or all, oldest first."""
        return self._runs("key = coalesce(?, key)", key)

    def note_settings(self, run_id: int, settings: object) -> None:
        """Keep what a replay needs to know."""
        query = "UPDATE runs SET settings = ? WHERE id = ?"
        self._do(query, orjson.dumps(settings, default=list).decode(), run_id)

    def note_levels_done(self, run_id: int, count: int) -> None:
        """Record that so many levels are searched, and their programs stored."""
        self._do("UPDATE runs SET levels_done = ? WHERE id = ?", count, run_id)

    def add_step(self, run_id: int, class_id: str, step: Step) -> None:
        """Record a scored attempt."""
        self._do("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", run_id, class_id, *step)

    def steps(self, run_id: int, class_id: str) -> list[Step]:
        """The class's steps, in order."""
        query = (
            "SELECT number, tier, parent, attempt FROM steps"
            " WHERE run = ? AND class_id = ? ORDER BY number"
        )
        return [Step(*row) for row in self._do(query, run_id, class_id)]

    def open_call(self, run_id: int, request: Request, most: Spend) -> int:
        """Record a call before it is sent. Returns its id."""
        shared = source_hash(request.system)
        self._do("INSERT OR IGNORE INTO instructions VALUES (?, ?)", shared, request.system)
        query = "INSERT INTO calls VALUES (NULL, ?, ?, ?, ?, ?, ?, '', NULL, ?, ?, ?) RETURNING id"
        about = (run_id, request.class_id, request.label, request.model, shared, request.user)
        return int(self._do(query, *about, most.tokens, most.cost, time.time())[0][0])

    def close_call(self, call_id: int, reply: Reply) -> None:
        """Record the reply."""
        query = "UPDATE calls SET reply = ?, finish = ?, tokens = ?, cost = ? WHERE id = ?"
        self._do(query, reply.text, reply.finish, reply.tokens, reply.cost, call_id)

    def drop_call(self, call_id: int) -> None:
        """Forget a call that the provider turned away."""
        self._do("DELETE FROM calls WHERE id = ?", call_id)

    def reply(self, run_id: int, request: Request, *, same_prompt: bool = False) -> Reply | None:
        """The recorded reply to the call with this label."""
        query = (
            "SELECT reply, finish, tokens, cost FROM calls WHERE run = ? AND class_id = ?"
            " AND label = ? AND finish IS NOT NULL AND prompt = coalesce(?, prompt)"
        )
        prompt = request.user if same_prompt else None
        rows = self._do(query, run_id, request.class_id, request.label, prompt)
        return Reply(*rows[0]) if rows else None

    def calls(self, run_id: int, class_id: str) -> list[Call]:
        """The class's calls, in order."""
        query = (
            "SELECT class_id, label, model, text, prompt, reply, finish, tokens, cost FROM calls"
            " JOIN instructions ON hash = instructions WHERE run = ? AND class_id = ? ORDER BY id"
        )
        return [Call(*row) for row in self._do(query, run_id, class_id)]

    def spent(self, run_id: int, class_id: str | None = None, *, lost: bool = False) -> Spend:
        """What a run, or one class of it, used. With `lost`, only in calls that had no reply."""
        query = (
            "SELECT total(cost), total(tokens), total(tokens > 0) FROM calls"
            f" WHERE run = ? AND {'class_id = ?' if class_id else '? IS NULL'}"
            f" {'AND finish IS NULL' if lost else ''}"
        )
        return Spend(*self._do(query, run_id, class_id)[0])

    def _runs(self, condition: str, value: object) -> list[Run]:
        rows = self._do(f"SELECT * FROM runs WHERE {condition} ORDER BY id", value)
        return [
            Run(run_id, key, orjson.loads(settings), tuple(map(_task, orjson.loads(tasks))), *rest)
            for run_id, key, settings, tasks, *rest in rows
        ]

    def _do(self, query: str, *values: object) -> list[Any]:
        with self._lock, self._database:
            return self._database.execute(query, values).fetchall()


def _task(entry: dict[str, Any]) -> Task:
    before = Record.from_json(entry["before"]) if entry["before"] else None
    return Task(entry["class_id"], entry["level"], before, entry["before_source"])
