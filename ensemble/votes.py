"""What programs and models say about some molecules, as arrays of molecules by classes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.ensemble.models import Models
from molkind.models.predictor import Probabilities
from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.registry import Record

YES, NO, SILENT = 1, -1, 0
_Columns = slice | NDArray[np.int64]


class ProgramVotes(NamedTuple):
    """The programs that say yes to a molecule, and those that failed on it. The rest say no."""

    yes: Collection[str]
    failed: Collection[str]


@dataclass(frozen=True)
class Votes:
    """`models` is predictors by molecules by classes, with NaN where one abstains.

    It has only the learned classes, which come first.
    """

    programs: NDArray[np.int8]
    models: Probabilities

    def widened(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        """Scores of the learned classes as scores of all, with NaN where no model votes."""
        whole = np.full(self.programs.shape, np.nan)
        np.copyto(whole[:, : scores.shape[1]], scores, where=~np.isnan(self.models).all(axis=0))
        return whole


class ClassTable:
    """The classes that are voted on, and what is known of each."""

    def __init__(self, records: Mapping[str, Record], models: Models, hierarchy: Hierarchy) -> None:
        self.records, self.models = records, models
        learned = [term for one in models.predictors for term in one.class_ids if term in hierarchy]
        self.learned = len(set(learned))
        self.class_ids = list(dict.fromkeys([*learned, *records]))
        self.columns = {class_id: column for column, class_id in enumerate(self.class_ids)}
        self._placements: list[tuple[_Columns, _Columns]] = []
        for predictor in models.predictors:
            places = np.array([self.columns.get(term, -1) for term in predictor.class_ids])
            if not (places >= 0).any():
                raise MolkindError(f"the predictor {predictor.name} has no class that is covered")
            if np.array_equal(places, np.arange(self.learned)):
                # Most often the columns agree, and a plain copy is far quicker.
                self._placements.append((slice(None), slice(None)))
            else:
                self._placements.append((np.flatnonzero(places >= 0), places[places >= 0]))

        members = dict(zip(models.bundle.class_ids, models.bundle.members.tolist(), strict=True))
        self.members = np.array([members.get(term, 0) for term in self.class_ids])
        self._no = np.array([NO if term in records else SILENT for term in self.class_ids], np.int8)
        self.exact = np.zeros(len(self.class_ids), dtype=bool)
        # Each program's filed members, those that it finds, and all its matches.
        self.counts = np.zeros((3, len(self.class_ids)))
        for term, record in records.items():
            scores = record.scores
            self.exact[self.columns[term]] = record.declaration.exact
            self.counts[:, self.columns[term]] = scores.members, scores.found, scores.matches
        self.guards = self._guards(hierarchy)

    def votes(self, said: Sequence[ProgramVotes], tables: Mapping[str, Probabilities]) -> Votes:
        """Lay the answers out in the order of `class_ids`."""
        programs = np.tile(self._no, (len(said), 1))
        for row, (yes, failed) in zip(programs, said, strict=True):
            row[[self.columns[term] for term in yes]] = YES
            row[[self.columns[term] for term in failed if term in self.columns]] = SILENT
        models = np.full((len(self._placements), len(said), self.learned), np.nan, np.float32)
        for sheet, name, (own, ours) in zip(
            models, self.models.names, self._placements, strict=True
        ):
            sheet[:, ours] = tables[name][:, own]
        return Votes(programs, models)

    def _guards(self, hierarchy: Hierarchy) -> NDArray[np.int64]:
        """For each class, the columns of its nearest exact ancestors, padded with -1."""

        @cache
        def nearest(class_id: str) -> frozenset[int]:
            found: set[int] = set()
            for parent in hierarchy.parents(class_id):
                is_exact = parent in self.records and self.records[parent].declaration.exact
                found |= {self.columns[parent]} if is_exact else nearest(parent)
            return frozenset(found)

        lists = [sorted(nearest(term)) if self.records else [] for term in self.class_ids]
        width = max(map(len, lists))
        return np.array([one + [-1] * (width - len(one)) for one in lists], dtype=np.int64)
