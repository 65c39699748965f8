"""Every attempt and every review answer, in SQLite, shared by authors who work at the same time."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec

from molkind.programs.cases import Answer, Answers
from molkind.programs.program import source_hash
from molkind.programs.registry import Record
from molkind.synth.ledger.database import connect

# failed: did not meet the scores. review: awaits answers. rejected: the reviewer disagreed.
# waiting: passed, but needs a program, or its series' review. superseded: a later one took over.
# opened: the program in force refuses settled members of a class below it, and is to be mended.
Status = Literal["failed", "review", "rejected", "waiting", "accepted", "superseded", "opened"]
# Why a molecule is asked about: to probe the rule, as a filed member that the program misses, as
# one on which it differs from the program that it replaces, or as a case that its author disputes.
Purpose = Literal["probe", "missed", "difference", "dispute"]

_COLUMNS = "class_id, author, status, source, feedback, score, record, disputes_needed, questions"
_CLAIM_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Question:
    """A molecule put to a reviewer, who is not shown `verdict`, `reason` or `purpose`.

    `molecule` is its key among the cases.
    """

    molecule: str
    name: str
    smiles: str
    formula: str
    verdict: bool
    reason: str
    purpose: Purpose = "probe"


@dataclass(frozen=True, slots=True)
class Attempt:
    """One version of a class's program, and what came of it.

    `score`, from 0 to 1, ranks attempts at one class. `disputes_needed` is how many missed members
    a reviewer must find misfiled. An exact program's record has no review until it has passed one.
    """

    class_id: str
    author: str
    status: Status
    source: str
    feedback: str
    score: float = 0.0
    record: Record | None = None
    disputes_needed: int = 0
    questions: tuple[Question, ...] = ()
    id: int = 0


class Ledger:
    """Each method is one transaction."""

    def __init__(self, path: Path) -> None:
        self._database = connect(path)
        self._sources: dict[str, str] = {}

    def add(self, attempt: Attempt) -> Attempt:
        """Record one attempt."""
        return self.add_all([attempt])[0]

    def add_all(self, attempts: Iterable[Attempt]) -> list[Attempt]:
        """Record attempts. One that has not failed supersedes its class's open ones."""
        with self._database:
            return [replace(attempt, id=self._insert(attempt)) for attempt in attempts]

    def update(self, attempt: Attempt, status: Status) -> Attempt:
        """Move an attempt on, unless another process already has. Returns it as it now stands."""
        return self.update_all([attempt], status)[0]

    def update_all(self, attempts: list[Attempt], status: Status) -> list[Attempt]:
        """The same for several. Their feedback and records are stored as they are given."""
        rows = [(status, one.feedback, _json(one.record), one.id, one.status) for one in attempts]
        with self._database:
            self._database.executemany(
                "UPDATE attempts SET status = ?, feedback = ?, record = ?"
                " WHERE id = ? AND status = ?",
                rows,
            )
        return [self.attempt(attempt.id) for attempt in attempts]

    def attempt(self, attempt_id: int) -> Attempt:
        """The attempt with this id."""
        return self._select("id = ?", attempt_id)[0]

    def history(self, class_id: str) -> list[Attempt]:
        """The class's attempts, oldest first."""
        return self._select("class_id = ?", class_id)

    def with_status(self, *statuses: Status) -> list[Attempt]:
        """The attempts in any of these states, oldest first."""
        return self._select(f"status IN (?{', ?' * (len(statuses) - 1)})", *statuses)

    def with_source(self, source: str) -> list[Attempt]:
        """For each row of one version of a series, its last attempt that met the scores."""
        last = "SELECT max(id) FROM attempts WHERE source = ? AND record NOT NULL GROUP BY class_id"
        return self._select(f"id IN ({last})", source_hash(source))

    def latest(self, *, scored: bool = False) -> list[Attempt]:
        """Each class's last attempt or, if `scored`, its last that met the scores and counts."""
        condition = "status NOT IN ('failed', 'superseded', 'opened')" if scored else "true"
        last = f"SELECT max(id) FROM attempts WHERE {condition} GROUP BY class_id"
        return self._select(f"id IN ({last})")

    def claim(self, attempt: Attempt, reviewer: str) -> bool:
        """Reserve a review for a while, unless another reviewer holds it."""
        now = time.time()
        with self._database:
            cursor = self._database.execute(
                "UPDATE attempts SET claimed_by = ?, claimed_at = ?"
                " WHERE id = ? AND (claimed_by IS NULL OR claimed_by = ? OR claimed_at < ?)",
                [reviewer, now, attempt.id, reviewer, now - _CLAIM_SECONDS],
            )
        return cursor.rowcount == 1

    def release(self, attempt: Attempt, reviewer: str) -> None:
        """Give up a claim, so that another reviewer can take the review at once."""
        with self._database:
            self._database.execute(
                "UPDATE attempts SET claimed_at = 0 WHERE id = ? AND claimed_by = ?",
                [attempt.id, reviewer],
            )

    def claimant(self, attempt: Attempt) -> str | None:
        """The reviewer who was last shown the attempt's questions."""
        query = "SELECT claimed_by FROM attempts WHERE id = ?"
        reviewer: str | None = self._database.execute(query, [attempt.id]).fetchone()[0]
        return reviewer

    def add_answers(self, class_id: str, answers: Mapping[str, Answer], release: str) -> None:
        """Record answers by molecule. A reviewer's first answer on a molecule stands.

        `release` names the ontology that the molecules came from.
        """
        with self._database:
            self._write_answers(class_id, answers, release, final=False)

    def correct(self, class_id: str, answers: Mapping[str, Answer], release: str) -> None:
        """Record a maintainer's answers, which take the place of all earlier ones."""
        with self._database:
            query = "DELETE FROM answers WHERE class_id = ? AND molecule = ?"
            self._database.executemany(query, [(class_id, key) for key in answers])
            self._write_answers(class_id, answers, release, final=True)

    def answers(self, class_id: str, stored: Answers, release: str | None = None) -> Answers:
        """The `stored` answers on a class, then the ledger's.

        With a `release`, molecules that came from any other ontology are left out.
        """
        found = {key: list(given) for key, given in stored.items()}
        for key, reviewer, member, note, origin, final in self._database.execute(
            "SELECT molecule, reviewer, member, note, release, final FROM answers"
            " WHERE class_id = ? ORDER BY rowid",
            [class_id],
        ):
            answer = Answer(reviewer, None if member is None else bool(member), note)
            if release not in (None, origin) and key not in stored:
                continue
            given = found.setdefault(key, [])
            if final:
                # Answers that followed the correction may have been stored since.
                found[key] = given if given[:1] == [answer] else [answer]
            elif all(one.reviewer != reviewer for one in given):
                given.append(answer)
        return found

    def close(self) -> None:
        """Close the database."""
        self._database.close()

    def _write_answers(
        self, class_id: str, answers: Mapping[str, Answer], release: str, *, final: bool
    ) -> None:
        rows = [(class_id, key, *answer, release, final) for key, answer in answers.items()]
        query = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._database.executemany(query, rows)

    def _insert(self, one: Attempt) -> int:
        execute, key = self._database.execute, source_hash(one.source)
        execute("INSERT OR IGNORE INTO sources VALUES (?, ?)", [key, one.source])
        if one.status not in ("failed", "opened"):
            execute(
                "UPDATE attempts SET status = 'superseded'"
                " WHERE class_id = ? AND status IN ('review', 'waiting')",
                [one.class_id],
            )
        fields = [one.class_id, one.author, one.status, key, one.feedback, one.score]
        fields += [_json(one.record), one.disputes_needed, _json(one.questions), time.time()]
        query = f"INSERT INTO attempts ({_COLUMNS}, made_at) VALUES (?{', ?' * 9})"
        return execute(query, fields).lastrowid or 0

    def _select(self, condition: str, *values: object) -> list[Attempt]:
        query = f"SELECT {_COLUMNS}, id FROM attempts WHERE {condition} ORDER BY id"
        attempts = []
        for fields in map(list, self._database.execute(query, values).fetchall()):
            fields[3] = self._source(fields[3])
            fields[6] = fields[6] and msgspec.json.decode(fields[6], type=Record)
            fields[8] = msgspec.json.decode(fields[8], type=tuple[Question, ...])
            attempts.append(Attempt(*fields))
        return attempts

    def _source(self, key: str) -> str:
        if key not in self._sources:
            query = "SELECT text FROM sources WHERE hash = ?"
            self._sources[key] = self._database.execute(query, [key]).fetchone()[0]
        return self._sources[key]


def _json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()
