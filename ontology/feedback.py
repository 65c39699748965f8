"""Users' marks on classes, right or wrong, in a local SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from molkind.base.errors import MolkindError

FORMAT = 1
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS marks (
    smiles TEXT NOT NULL, class_id TEXT NOT NULL, member INTEGER NOT NULL, note TEXT NOT NULL,
    made_at TEXT NOT NULL, PRIMARY KEY (smiles, class_id)
);
PRAGMA user_version = {FORMAT};
"""


class Mark(NamedTuple):
    """A user's word on whether a molecule, by canonical SMILES, is in a class."""

    smiles: str
    class_id: str
    member: bool
    note: str
    made_at: str


def default_path() -> Path:
    """`MOLKIND_FEEDBACK`, or a file in the user's data folder."""
    return Path(os.environ.get("MOLKIND_FEEDBACK") or user_data_path("molkind") / "feedback.sqlite")


class Feedback:
    """Safe for several threads and processes. The file is made on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def mark(self, smiles: str, class_id: str, member: bool, note: str = "") -> Mark:
        """Record a mark, in place of any earlier one on that molecule and class."""
        mark = Mark(smiles, class_id, member, note, datetime.now(UTC).isoformat("T", "seconds"))
        with self._database() as database:
            database.execute("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?)", mark)
        return mark

    def withdraw(self, smiles: str, class_id: str) -> None:
        """Remove the mark on that molecule and class, if there is one."""
        with self._database() as database:
            database.execute(
                "DELETE FROM marks WHERE smiles = ? AND class_id = ?", (smiles, class_id)
            )

    def marks(self) -> list[Mark]:
        """All marks, oldest first."""
        with self._database() as database:
            rows = database.execute("SELECT * FROM marks ORDER BY rowid").fetchall()
        return [Mark(*row)._replace(member=bool(row[2])) for row in rows]

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=30)) as database, database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version == 0:
                    database.executescript(_SCHEMA)
                elif version != FORMAT:
                    raise MolkindError(
                        f"{self.path} has format version {version}; this molkind reads {FORMAT}"
                    )
                yield database
        except (OSError, sqlite3.Error) as error:
            raise MolkindError(f"cannot use the feedback file {self.path}: {error}") from error
