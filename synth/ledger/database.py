"""Opens a ledger's file, and brings it to the present format."""

import sqlite3
from dataclasses import replace
from pathlib import Path

import msgspec

from molkind.base.errors import MolkindError
from molkind.programs.program import source_hash
from molkind.programs.registry import Record

FORMAT = 2
LEDGER = "ledger.sqlite"
# An attempt's `source` is the hash of its text, which the rows of a series share.
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS attempts (
        id INTEGER PRIMARY KEY, class_id TEXT NOT NULL, author TEXT NOT NULL, status TEXT NOT NULL,
        source TEXT NOT NULL, feedback TEXT NOT NULL, score REAL NOT NULL, record TEXT,
        disputes_needed INTEGER NOT NULL, questions TEXT NOT NULL,
        made_at REAL NOT NULL, claimed_by TEXT, claimed_at REAL
    )""",
    "CREATE INDEX IF NOT EXISTS attempts_by_class ON attempts (class_id)",
    "CREATE INDEX IF NOT EXISTS attempts_by_status ON attempts (status)",
    "CREATE INDEX attempts_by_source ON attempts (source)",
    "CREATE TABLE sources (hash TEXT PRIMARY KEY, text TEXT NOT NULL)",
    """CREATE TABLE answers (
        class_id TEXT NOT NULL, molecule TEXT NOT NULL, reviewer TEXT NOT NULL, member INTEGER,
        note TEXT NOT NULL, release TEXT NOT NULL, final INTEGER NOT NULL,
        PRIMARY KEY (class_id, molecule, reviewer)
    )""",
)


def connect(path: Path) -> sqlite3.Connection:
    """The ledger's database, which is made or migrated in one transaction if need be."""
    try:
        database = sqlite3.connect(path, timeout=120, check_same_thread=False)
        with database:
            database.execute("BEGIN IMMEDIATE")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise MolkindError(
                    f"{path} has format version {version}; this molkind reads up to {FORMAT}"
                )
            if version < FORMAT:
                (_migrate if version else _create)(database)
                database.execute(f"PRAGMA user_version = {FORMAT}")
    except sqlite3.DatabaseError as error:
        raise MolkindError(f"cannot open the ledger {path}: {error}") from error
    return database


def _create(database: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        database.execute(statement)


def _migrate(database: sqlite3.Connection) -> None:
    """From the first format, where a disputed case might be a user's private mark."""
    database.execute("ALTER TABLE answers RENAME TO first_answers")
    database.execute("ALTER TABLE attempts DROP COLUMN matches_key")
    _create(database)
    releases: dict[tuple[int, str], str] = {}
    for number, status, source, stored, asked in database.execute(
        "SELECT id, status, source, record, questions FROM attempts"
    ).fetchall():
        record = Record.from_json(msgspec.json.decode(stored)) if stored else None
        if record and status not in ("waiting", "accepted"):
            record = replace(record, review=None)
        questions = msgspec.json.decode(asked)
        for question in questions:
            missed, disputed = question.pop("missed_member"), question.pop("opinions") > 1
            question["purpose"] = "dispute" if disputed else "missed" if missed else "probe"
            if record and not disputed:
                releases[number, question["molecule"]] = record.provenance.ontology_release
        database.execute(
            "INSERT OR IGNORE INTO sources VALUES (?, ?)", [source_hash(source), source]
        )
        texts = [msgspec.json.encode(value).decode() for value in (record, questions)]
        database.execute(
            "UPDATE attempts SET source = ?, record = nullif(?, 'null'), questions = ?"
            " WHERE id = ?",
            [source_hash(source), *texts, number],
        )
    for *answer, number in database.execute(
        "SELECT * FROM first_answers ORDER BY rowid"
    ).fetchall():
        release = releases.get((number, answer[1]), "")
        database.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, 0)", [*answer, release])
    database.execute("DROP TABLE first_answers")
