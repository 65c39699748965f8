"""Every attempt and every review answer, in SQLite, shared by authors who work at the same time."""

import sqlite3
import time
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

import orjson

from molkind.base.errors import MolkindError
from molkind.programs.registry import Record

# failed: did not meet the scores. review: awaits answers. rejected: the reviewer disagreed.
# waiting: passed, but needs a program that is not accepted yet. superseded: a later one took over.
Status = Literal["failed", "review", "rejected", "waiting", "accepted", "superseded"]

FORMAT = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS attempts (
    id INTEGER PRIMARY KEY, class_id TEXT NOT NULL, author TEXT NOT NULL, status TEXT NOT NULL,
    source TEXT NOT NULL, feedback TEXT NOT NULL, score REAL NOT NULL, record TEXT,
    matches_key TEXT, disputes_needed INTEGER NOT NULL, questions TEXT NOT NULL,
    made_at REAL NOT NULL, claimed_by TEXT, claimed_at REAL
);
CREATE INDEX IF NOT EXISTS attempts_by_class ON attempts (class_id);
CREATE INDEX IF NOT EXISTS attempts_by_status ON attempts (status);
CREATE TABLE IF NOT EXISTS answers (
    class_id TEXT NOT NULL, molecule TEXT NOT NULL, reviewer TEXT NOT NULL, member INTEGER,
    note TEXT NOT NULL, attempt INTEGER NOT NULL, PRIMARY KEY (class_id, molecule, reviewer)
);
"""
_COLUMNS = "class_id, author, status, source, feedback, score, record, matches_key, disputes_needed"
_CLAIM_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Question:
    """A molecule put to a reviewer, who is not shown `verdict`, `reason` or `missed_member`.

    `molecule` is a term's id, or the SMILES of an edited member. `opinions` is how many reviewers
    must answer: two where the author contests the first.
    """

    molecule: str
    name: str
    smiles: str
    formula: str
    verdict: bool
    reason: str
    missed_member: bool = False
    opinions: int = 1


@dataclass(frozen=True, slots=True)
class Answer:
    """One reviewer's opinion of one molecule. `member` is None where it cannot be decided."""

    reviewer: str
    member: bool | None
    note: str = ""


@dataclass(frozen=True, slots=True)
class Attempt:
    """One version of a program, and what came of it.

    `score`, from 0 to 1, ranks attempts at one class. `matches_key` names its cached sweep.
    `disputes_needed` is how many missed members a reviewer must find misfiled.
    """

    class_id: str
    author: str
    status: Status
    source: str
    feedback: str
    score: float = 0.0
    record: Record | None = None
    matches_key: str | None = None
    disputes_needed: int = 0
    questions: tuple[Question, ...] = ()
    id: int = 0


class Ledger:
    """Each method is one transaction."""

    def __init__(self, path: Path) -> None:
        try:
            self.database = sqlite3.connect(path, timeout=120)
            (version,) = self.database.execute("PRAGMA user_version").fetchone()
        except sqlite3.DatabaseError as error:
            raise MolkindError(f"cannot open the ledger {path}: {error}") from error
        if version == 0:
            self.database.executescript(f"{_SCHEMA} PRAGMA user_version = {FORMAT};")
        elif version != FORMAT:
            raise MolkindError(f"{path} has format version {version}; this molkind reads {FORMAT}")

    def add(self, attempt: Attempt) -> Attempt:
        """Record an attempt. One that has not failed supersedes the class's open ones."""
        record = orjson.dumps(asdict(attempt.record)).decode() if attempt.record else None
        fields = [
            record if name == "record" else getattr(attempt, name) for name in _COLUMNS.split(", ")
        ]
        with self.database:
            if attempt.status != "failed":
                self.database.execute(
                    "UPDATE attempts SET status = 'superseded'"
                    " WHERE class_id = ? AND status IN ('review', 'waiting')",
                    [attempt.class_id],
                )
            cursor = self.database.execute(
                f"INSERT INTO attempts ({_COLUMNS}, questions, made_at) VALUES (?{', ?' * 10})",
                [*fields, orjson.dumps(attempt.questions).decode(), time.time()],
            )
        return replace(attempt, id=cursor.lastrowid or 0)

    def update(self, attempt: Attempt, status: Status, feedback: str | None = None) -> Attempt:
        """Move an attempt on, unless another process already has. Returns it as it now stands."""
        with self.database:
            self.database.execute(
                "UPDATE attempts SET status = ?, feedback = ? WHERE id = ? AND status = ?",
                [status, feedback or attempt.feedback, attempt.id, attempt.status],
            )
        return self.attempt(attempt.id)

    def attempt(self, attempt_id: int) -> Attempt:
        """The attempt with this id."""
        return self._select("id = ?", attempt_id)[0]

    def history(self, class_id: str) -> list[Attempt]:
        """The class's attempts, oldest first."""
        return self._select("class_id = ?", class_id)

    def with_status(self, *statuses: Status) -> list[Attempt]:
        """The attempts in any of these states, oldest first."""
        return self._select(f"status IN (?{', ?' * (len(statuses) - 1)})", *statuses)

    def latest(self) -> list[Attempt]:
        """Each class's last attempt."""
        return self._select("id IN (SELECT max(id) FROM attempts GROUP BY class_id)")

    def claim(self, attempt: Attempt, reviewer: str) -> bool:
        """Reserve a review for a while, unless another reviewer holds it."""
        now = time.time()
        with self.database:
            cursor = self.database.execute(
                "UPDATE attempts SET claimed_by = ?, claimed_at = ?"
                " WHERE id = ? AND (claimed_by IS NULL OR claimed_by = ? OR claimed_at < ?)",
                [reviewer, now, attempt.id, reviewer, now - _CLAIM_SECONDS],
            )
        return cursor.rowcount == 1

    def release(self, attempt: Attempt, reviewer: str) -> None:
        """Give up a claim, so that another reviewer can take the review at once."""
        with self.database:
            self.database.execute(
                "UPDATE attempts SET claimed_at = 0 WHERE id = ? AND claimed_by = ?",
                [attempt.id, reviewer],
            )

    def claimant(self, attempt: Attempt) -> str | None:
        """The reviewer who was last shown the attempt's questions."""
        query = "SELECT claimed_by FROM attempts WHERE id = ?"
        reviewer: str | None = self.database.execute(query, [attempt.id]).fetchone()[0]
        return reviewer

    def add_answers(self, attempt: Attempt, answers: Mapping[str, Answer]) -> None:
        """Record answers by molecule. A reviewer's first answer on a molecule stands."""
        rows: Iterable[tuple[object, ...]] = (
            (attempt.class_id, molecule, answer.reviewer, answer.member, answer.note, attempt.id)
            for molecule, answer in answers.items()
        )
        with self.database:
            self.database.executemany("INSERT OR IGNORE INTO answers VALUES (?,?,?,?,?,?)", rows)

    def answers(self, class_id: str) -> dict[str, list[Answer]]:
        """All answers on a class, by molecule."""
        found: dict[str, list[Answer]] = {}
        for molecule, reviewer, member, note in self.database.execute(
            "SELECT molecule, reviewer, member, note FROM answers"
            " WHERE class_id = ? ORDER BY rowid",
            [class_id],
        ):
            decided = None if member is None else bool(member)
            found.setdefault(molecule, []).append(Answer(reviewer, decided, note))
        return found

    def close(self) -> None:
        """Close the database."""
        self.database.close()

    def _select(self, condition: str, *values: object) -> list[Attempt]:
        query = f"SELECT {_COLUMNS}, questions, id FROM attempts WHERE {condition} ORDER BY id"
        attempts = []
        for row in self.database.execute(query, values):
            fields = list(row)
            fields[6] = Record.from_json(orjson.loads(row[6])) if row[6] else None
            fields[9] = tuple(Question(**entry) for entry in orjson.loads(row[9]))
            attempts.append(Attempt(*fields))
        return attempts
