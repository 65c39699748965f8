"""From what programs and models say, to the classes of an answer. Evaluation uses it too."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from molkind.ensemble.combiners import Calibrated, Floats, Vote, read_calibration
from molkind.ensemble.consistency import Consistency
from molkind.ensemble.models import Models
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.votes import ClassTable, ProgramVotes
from molkind.models.predictor import Probabilities
from molkind.programs.registry import Record

_DIGITS = 3
# How much of its ancestors' shortfalls, below their thresholds, a claim must make up for.
_BURDEN = 0.2


class Decision(NamedTuple):
    """Each class with the claim that it rests on, and its probability if there is one."""

    basis: dict[str, str]
    probabilities: dict[str, float]


class Decider:
    """Applies one method. There is no `models` when programs answer alone."""

    def __init__(self, options: Options, programs: Programs) -> None:
        self._options = options
        method = options.method
        self.records: dict[str, Record] = {} if method == "neural" else programs.records
        self.models = None if method == "programs" else Models(options.models, options.predictors)
        self.hierarchy = programs.hierarchy
        self.columns = {term: column for column, term in enumerate(self.records)}
        sizes = {term: record.scores.matches for term, record in self.records.items()}
        self.versions = {"registry": programs.version} if self.records else {}
        releases = {record.provenance.ontology_release for record in self.records.values()}
        if self.models:
            self.hierarchy = programs.hierarchy.merged_with(self.models.bundle.hierarchy)
            self._class_table = ClassTable(self.records, self.models, self.hierarchy)
            self.columns = self._class_table.columns
            sizes = dict(zip(self.columns, self._class_table.members.tolist(), strict=True)) | sizes
            calibration = read_calibration(self.models.bundle)
            self._combiner = (
                Vote(self._class_table, calibration, dict(options.weights))
                if options.combiner == "vote"
                else Calibrated(self._class_table, calibration)
            )
            self._thresholds = self._combiner.thresholds
            if options.threshold:
                self._thresholds = np.full(len(self.columns), options.threshold)
            releases.add(self.models.bundle.release or "")
            self.versions["models"] = " ".join(
                f"{p.name}:{p.version}" for p in self.models.predictors
            )
            self.versions["combiners"] = calibration["version"]
        self.versions["ontology"] = ", ".join(sorted(filter(None, releases)))
        self.covered = frozenset(self.columns)
        as_filed = method in ("curated", "neural")
        self.weighs_ancestors = as_filed and options.combiner == "calibrated"
        self.consistency = Consistency(self.hierarchy, self.covered, waived=as_filed)
        # The classes that a program decides alone.
        self.decided = frozenset(
            term for term, one in self.records.items() if one.declaration.exact and not as_filed
        )
        # The smaller a class, the more it tells.
        self.rank = {term: at for at, term in enumerate(sorted(sizes, key=lambda t: (sizes[t], t)))}

    def decide(
        self, said: Sequence[ProgramVotes], tables: Mapping[str, Probabilities]
    ) -> list[Decision]:
        """One decision for each molecule."""
        scores = self.scores(said, tables)
        return [
            Decision(basis, self._probabilities(basis, row) if self.models else {})
            for basis, row in zip(self.settle(said, scores), scores, strict=True)
        ]

    def scores(self, said: Sequence[ProgramVotes], tables: Mapping[str, Probabilities]) -> Floats:
        """The combiners' scores in the order of `columns`; NaN where no model votes."""
        if not self.models:
            return np.full((len(said), len(self.columns)), np.nan)
        return self._combiner.scores(self._class_table.votes(said, tables))

    def settle(self, said: Sequence[ProgramVotes], scores: Floats) -> list[dict[str, str]]:
        """For each molecule, its classes with the claims that they rest on."""
        if not self.models:
            return [{term: term for term in one.yes} for one in said]
        return list(map(self._settled, said, scores, scores > self._thresholds))

    def votes(
        self, said: ProgramVotes, tables: Mapping[str, Probabilities], class_id: str
    ) -> tuple[dict[str, float], float | None]:
        """Each voter's answer on one class, from 0 to 1, and the calibrated probability."""
        votes = {}
        if class_id in self.records and class_id not in said.failed:
            votes["programs"] = float(class_id in said.yes)
        if not self.models:
            return votes, None
        chances = self._class_table.votes([said], tables).models[:, 0, self.columns[class_id]]
        for name, chance in zip(self.models.names, chances.tolist(), strict=True):
            if not math.isnan(chance):
                votes[name] = round(chance, _DIGITS)
        [row] = self.scores([said], tables)
        return votes, self._probabilities([class_id], row).get(class_id)

    def claims(self, class_id: str, score: float) -> bool:
        """Whether this score is enough for the class."""
        return bool(score > self._thresholds[self.columns[class_id]])

    def _probabilities(self, class_ids: Collection[str], scores: Floats) -> dict[str, float]:
        """A class is at least as likely as any of its subclasses among these."""
        if not isinstance(self._combiner, Calibrated):
            return {}
        own = scores[[self.columns[term] for term in class_ids]].round(_DIGITS)
        scored = list(compress(zip(own.tolist(), class_ids, strict=True), ~np.isnan(own)))
        chances: dict[str, float] = {}
        for chance, term in sorted(scored, reverse=True):
            if term not in chances:
                chances[term] = chance
                chances |= dict.fromkeys(self.consistency.above(term).difference(chances), chance)
        return {term: chances[term] for _, term in scored}

    def _settled(
        self, said: ProgramVotes, scores: Floats, claimed: NDArray[np.bool_]
    ) -> dict[str, str]:
        by_size = sorted(said.yes, key=self.rank.__getitem__)
        certain = [term for term in by_size if term in self.decided]
        columns = np.flatnonzero(claimed)
        columns = columns[np.argsort(-scores[columns], kind="stable")]
        likely = [self._class_table.class_ids[column] for column in columns.tolist()]
        unscored = np.isnan(scores[[self.columns[term] for term in by_size]]).tolist()
        likely += filter(self._trusted_alone, compress(by_size, unscored))
        if self.weighs_ancestors:
            likely = self._worth_their_ancestors(likely, scores)
        refused = self.decided.difference(said.failed) if said.failed else self.decided
        return self.consistency.settle(certain, [t for t in likely if t not in refused], refused)

    def _worth_their_ancestors(self, claims: list[str], scores: Floats) -> list[str]:
        """A weak claim is dropped if it would bring many unlikely classes into the answer."""
        margins, claimed = scores - self._thresholds, frozenset(claims)
        kept = []
        for term in claims:
            if implied := self.consistency.above(term) - claimed:
                column = self.columns[term]
                own = self._precision(term) if math.isnan(scores[column]) else scores[column]
                shortfall = -np.nansum(margins[sorted(map(self.columns.__getitem__, implied))])
                if not self.claims(term, own - _BURDEN * shortfall):
                    continue
            kept.append(term)
        return kept

    def _trusted_alone(self, class_id: str) -> bool:
        """Whether a program's yes stands where no model knows the class."""
        return self._options.method == "default" or self.claims(class_id, self._precision(class_id))

    def _precision(self, class_id: str) -> float:
        scores = self.records[class_id].scores
        return scores.found / max(scores.matches, 1)
