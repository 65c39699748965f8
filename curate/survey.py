"""What the exact programs say of an ontology's entries, or of those below some classes."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from scipy import sparse
from tqdm import tqdm

from molkind.base.cache import cached
from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine
from molkind.batch.workers.pool import Pool
from molkind.ensemble.options import Options
from molkind.ensemble.result import Membership
from molkind.ontology.ontology import Ontology, Rows

Value = TypeVar("Value")
_MATCH, _TELLING = 1, 2
# Every answer has a telling class, but one that fits a tenth of ChEBI is not worth a link.
_TOO_MANY_TO_TELL = 12_000
# The column that marks the structures on which every program could be run.
_JUDGED = ""


class Survey:
    """`matches` and `telling` give the rows of each exact class. They are cached on disk."""

    def __init__(
        self, ontology: Ontology, pool: Pool, options: Options, under: Sequence[str] = ()
    ) -> None:
        self.ontology, self._pool, self._options = ontology, pool, options
        self.rows: Rows = np.arange(len(ontology.structures))
        if under:
            self.rows = np.unique(np.concatenate([ontology.members(term) for term in under]))
        if not len(self.rows):
            names = " or ".join(ontology.names[term] for term in under)
            raise MolkindError(f"no entry with a structure is filed under {names}")
        covered = pool.classes(options)
        self._columns = [one.id for one in covered if one.program == "exact" and one.id in ontology]
        self._columns.append(_JUDGED)
        identity = pool.ask(_version, options) + " ".join(self._columns)
        digest = hashlib.sha256(identity.encode() + self.rows.tobytes()).hexdigest()
        table = cached(ontology.cache / f"audit-{digest[:16]}.npz", sparse.load_npz, self._run)
        table = sparse.csc_array(table)
        self.matches: dict[str, Rows] = {}
        self.telling: dict[str, Rows] = {}
        for column, class_id in enumerate(self._columns):
            own = slice(*table.indptr[column : column + 2])
            self.matches[class_id] = self.rows[table.indices[own]]
            self.telling[class_id] = self.matches[class_id][table.data[own] == _TELLING]
        self._judged = np.zeros(len(ontology.structures), dtype=bool)
        self._judged[self.matches.pop(_JUDGED)] = True

    def judged_among(self, rows: Rows) -> Rows:
        """Those of the rows that the programs were run on."""
        return rows[self._judged[rows]]

    def filed_classes(self) -> list[str]:
        """The exact classes that any of the entries is filed under."""
        ontology = self.ontology
        terms = (ontology.structures[row] for row in self.rows.tolist())
        parents = {parent for term in terms for parent in ontology.parents(term)}
        return sorted(self.matches.keys() & parents.union(*map(ontology.ancestors, parents)))

    def says(self, row: int, class_id: str) -> bool | None:
        """The program's verdict, or None if there is none."""
        if class_id not in self.matches or not self._judged[row]:
            return None
        return bool(row in self.matches[class_id])

    def ask(
        self, task: Callable[[Engine, Sequence[Record]], list[Value]], records: Iterable[Record]
    ) -> Iterator[Value]:
        """A task's value for each record, from the workers."""
        return (one for _, some in self._pool.map(task, records, self._options) for one in some)

    def _run(self, path: Path) -> None:
        ontology = self.ontology
        columns = {class_id: column for column, class_id in enumerate(self._columns)}
        records = (Record.of_text(ontology.smiles[ontology.structures[row]]) for row in self.rows)
        cells = [
            np.array([(columns[t], mark) for t, mark in found if t in columns], np.int32).reshape(
                -1, 2
            )
            for found in progress(self.ask(_classes, records), "Classifying", len(self.rows))
        ]
        indices, marks = np.concatenate(cells).T
        parts = marks.astype(np.int8), indices, np.cumsum([0, *map(len, cells)])
        with replacing(path) as scratch:
            sparse.save_npz(scratch, sparse.csr_array(parts, shape=(len(cells), len(columns))))


def progress(items: Iterable[Value], task: str, total: int) -> Iterable[Value]:
    """A bar on a terminal. In a log, a line each half minute."""
    pause = 0.5 if sys.stderr.isatty() else 30
    return tqdm(items, task, total, mininterval=pause, maxinterval=60, disable=not total)


def _version(engine: Engine, records: Sequence[Record]) -> str:
    return engine.version


def _classes(engine: Engine, records: Sequence[Record]) -> list[list[tuple[str, int]]]:
    """Each record's classes, marked as telling or not. There are none if a program failed."""
    programs = engine.classifier.programs.records

    def mark(found: Membership) -> int:
        narrow = found.telling and programs[found.id].scores.matches < _TOO_MANY_TO_TELL
        return _TELLING if narrow else _MATCH

    return [
        [(_JUDGED, _MATCH), *((one.id, mark(one)) for one in result.classes if one.id in programs)]
        if result.smiles and not result.warnings
        else []
        for result in engine.results(records)
    ]
