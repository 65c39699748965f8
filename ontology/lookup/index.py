"""An index of ChEBI's entries: one SQLite file, of which a query reads only a few pages."""

import os
import sqlite3
from collections.abc import Sequence
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from molkind.base.errors import MolkindError
from molkind.ontology.lookup.keys import KEY_LENGTH, name_key

FORMAT = 1
SHIPPED = Path(__file__).with_name("index.sqlite")
SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE entries (
    number INTEGER PRIMARY KEY, name TEXT, smiles TEXT, inchikey TEXT, stars INTEGER,
    monomer_only INTEGER, roles TEXT
);
CREATE INDEX by_inchikey ON entries (inchikey) WHERE inchikey IS NOT NULL;
-- `spelling` is kept for the synonyms that are short enough to suggest.
CREATE TABLE names (
    key TEXT, source INTEGER, number INTEGER, spelling TEXT, PRIMARY KEY (key, source, number)
) WITHOUT ROWID;
CREATE TABLE secondary_ids (old INTEGER PRIMARY KEY, number INTEGER);
-- Not kept for a parent that has a generic structure.
CREATE TABLE is_a (parent INTEGER, child INTEGER, PRIMARY KEY (parent, child)) WITHOUT ROWID;
"""
_LAST = "\U0010ffff"


class Source(IntEnum):
    """What a key is to its entry."""

    NAME = 0
    SYNONYM = 1
    CROSS_REFERENCE = 2


class Term(NamedTuple):
    """An entry. With `monomer_only`, it is a polymer whose structure shows just one unit."""

    number: int
    name: str
    smiles: str | None
    inchikey: str | None
    stars: int
    monomer_only: bool
    roles: str

    @property
    def id(self) -> str:
        """As in CHEBI:15365."""
        return f"CHEBI:{self.number}"


class Suggestion(NamedTuple):
    """A name or synonym, and the entry that it belongs to."""

    text: str
    id: str
    name: str


def own_index_path() -> Path:
    """Where a user's own index is kept: `MOLKIND_INDEX`, or the user's data folder."""
    return Path(os.environ.get("MOLKIND_INDEX") or user_data_path("molkind") / "index.sqlite")


class Index:
    """Read-only, and safe for several threads."""

    def __init__(self, path: Path) -> None:
        self._path = path
        address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        try:
            self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise self._unusable(error) from error
        if (found := self._rows("PRAGMA user_version")[0][0]) != FORMAT:
            raise self._unusable(f"it has format version {found}, and not {FORMAT}")

    @staticmethod
    def current() -> "Index":
        """The user's own index if there is one, and otherwise the shipped one."""
        return _opened(*current_file(), os.getpid())

    def by_number(self, number: int) -> Term | None:
        """The entry with this ChEBI number, which may be a secondary one."""
        now = "coalesce((SELECT number FROM secondary_ids WHERE old = ?1), ?1)"
        return next(iter(self._terms(f"WHERE number = {now}", number)), None)

    def by_inchikey(self, start: str) -> list[Term]:
        """The entries whose InChIKey starts so."""
        return self._terms("WHERE inchikey BETWEEN ? AND ?", start, start + _LAST)

    def by_name(self, name: str, source: Source) -> list[Term]:
        """The entries that have this name, this synonym or this cross-reference."""
        join = "JOIN names USING (number) WHERE key = ? AND source = ?"
        return self._terms(join, name_key(name), source)

    def below(self, term: Term) -> list[Term]:
        """What is filed below an entry, nearest first."""
        descent = (
            "WITH RECURSIVE below(number) AS (SELECT child FROM is_a WHERE parent = ? "
            "UNION SELECT child FROM is_a JOIN below ON parent = number LIMIT 1000) "
            "SELECT entries.* FROM below CROSS JOIN entries USING (number)"
        )
        return [Term(*row) for row in self._rows(descent, term.number)]

    def roles(self, term: Term, *, inherited: bool = False) -> list[Term]:
        """An entry's roles and, if asked, the broader roles that they are filed under."""
        numbers = list(map(int, term.roles.split()))
        found = []
        for number in numbers:
            if role := self.by_number(number):
                found.append(role)
                # A role's own `roles` are its parents.
                above = map(int, role.roles.split() if inherited else ())
                numbers += [parent for parent in above if parent not in numbers]
        return found

    def suggestions(self, start: str, limit: int = 10) -> list[Suggestion]:
        """Names of entries with a structure that begin so, shortest first, one for each entry."""
        key = name_key(start)
        rows = self._spellings(key, "ORDER BY length(key), source, key LIMIT ?", 5 * limit)
        return _one_each(rows)[:limit] if len(key) > 1 else []

    def near(self, name: str, limit: int = 5) -> list[Suggestion]:
        """Names that differ from this one by a slip after its first two letters."""
        key = name_key(name)
        if not 3 < len(key) <= KEY_LENGTH:
            return []
        rows = self._spellings(key[:2], "AND abs(length(key) - ?) <= 2", len(key))
        close = get_close_matches(key, {row[0] for row in rows}, limit, cutoff=0.8)
        return _one_each([row for one in close for row in rows if row[0] == one])[:limit]

    def _spellings(self, start: str, more: str, *values: object) -> list[Any]:
        query = (
            "SELECT key, coalesce(spelling, name), number, name "
            "FROM names CROSS JOIN entries USING (number) WHERE key BETWEEN ? AND ? "
            "AND (source = 0 OR spelling NOT NULL) AND smiles NOT NULL AND NOT monomer_only "
        )
        return self._rows(query + more, start, start + _LAST, *values)

    def _terms(self, clause: str, *values: object) -> list[Term]:
        rows = self._rows(f"SELECT entries.* FROM entries {clause}", *values)
        return [Term(*row) for row in rows]

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._unusable(error) from error

    def _unusable(self, cause: object) -> MolkindError:
        return MolkindError(
            f"cannot read the index {self._path}: {cause}. Make it again with `molkind index`"
        )


def current_file() -> tuple[Path, int]:
    """The index in force, and when it was written."""
    path = own if (own := own_index_path()).is_file() else SHIPPED
    return path, path.stat().st_mtime_ns


@lru_cache(1)
def _opened(path: Path, modified: int, process: int) -> Index:
    """A connection must outlive neither its file nor a fork."""
    return Index(path)


def _one_each(rows: Sequence[Any]) -> list[Suggestion]:
    found: dict[int, Suggestion] = {}
    for _, text, number, name in rows:
        found.setdefault(number, Suggestion(text, f"CHEBI:{number}", name))
    return list(found.values())
