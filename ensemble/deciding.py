"""From what programs and models say, to the classes of an answer. Evaluation uses it too."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from molkind.chem.molecule import Molecule
from molkind.ensemble.bounds import Bounds, Cause, Obstacle
from molkind.ensemble.combiners import Calibrated, Floats, Vote, read_calibration
from molkind.ensemble.consistency import Consistency
from molkind.ensemble.levels.placing import Placement, Placer
from molkind.ensemble.models import Models, Panel
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.votes import ClassTable, ProgramVotes
from molkind.models.predictor import Probabilities
from molkind.programs.registry import Record

_DIGITS = 3
# How much of its ancestors' shortfalls, below their thresholds, a claim must make up for.
_BURDEN = 0.2
# In `curated`, the chance from which a program's yes takes the place of a broader direct class.
_NARROWING = 0.25
# In the default answer, the chance of being filed that confirms an indicative program's yes; that
# lets a class rest on the networks alone; and that outweighs a program's no, or the origin model's
# "synthetic".
_CONFIRMING, _ALONE, _SURE = 0.1, 0.5, 0.9
# A program needs no confirming if curators file this share of its 3-star matches there, or if the
# molecule has so many atoms that the networks have hardly met its like.
_RELIABLE, _TOO_LARGE = 0.9, 300
# Alkaloid, polyketide and terpenoid, which a molecule's origin defines.
_NATURAL = frozenset(["CHEBI:22315", "CHEBI:26188", "CHEBI:26873"])
# The share of its filed members that a program must find for its no to bind `curated`.
_FOLLOWED = {"exact": 0.95, "indicative": 0.8}


class Case(NamedTuple):
    """A molecule, with what the programs and the origin model make of it."""

    molecule: Molecule
    said: ProgramVotes
    placement: Placement


class Decision(NamedTuple):
    """Each class with the claim that it rests on, and each dropped claim with its obstacle."""

    basis: dict[str, str]
    dropped: dict[str, Obstacle]


class _Place(NamedTuple):
    """Where a class lies. A subclass has a lower `height`, and so is sorted first."""

    height: int
    column: int
    class_id: str
    parents: tuple[str, ...]


def cases_of(
    placer: Placer, molecules: Sequence[Molecule], said: Sequence[ProgramVotes], *, complete: bool
) -> list[Case]:
    """`complete` says that all the programs were asked, so that the placer need ask none again."""
    known = {one.smiles: votes.yes for one, votes in zip(molecules, said, strict=True) if complete}
    return list(map(Case, molecules, said, placer.place(molecules, known)))


def _followed(record: Record) -> bool:
    """Whether curators keep to the program. Elsewhere they file much that it refuses."""
    return record.scores.recall >= _FOLLOWED[record.declaration.kind]


def _models_for(options: Options) -> Models | None:
    """The default answer leaves few classes to the models, so it asks only the guided network."""
    if options.method == "programs":
        return None
    panel: Panel = "neural" if options.method == "neural" else "joint"
    if options.method == "default" and options.combiner == "calibrated":
        panel = "guided"
    return Models(options.models, panel, options.predictors)


class Decider:
    """Applies one method. There is no `models` when programs answer alone."""

    def __init__(self, options: Options, programs: Programs) -> None:
        self._options = options
        method = options.method
        self.records: dict[str, Record] = {} if method == "neural" else programs.records
        self.models = _models_for(options)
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
        self._weighs_ancestors = as_filed and options.combiner == "calibrated"
        self.consistency = Consistency(self.hierarchy, self.covered, waived=as_filed)
        self._places = cache(self._place)
        # The classes that a program decides alone.
        self.decided = frozenset(
            term for term, one in self.records.items() if one.declaration.exact and not as_filed
        )
        self.heeds_origin = method == "default"
        self._undecided = np.array([term not in self.decided for term in self.columns])
        self._usual_thresholds = options.combiner == "calibrated" and not options.threshold
        self._narrows = method == "curated" and self._usual_thresholds
        # The networks alone are the baseline that the other methods are measured against.
        binding = {term for term, one in self.records.items() if not as_filed or _followed(one)}
        self._bounds = Bounds(self.hierarchy, programs.declarations, binding) if binding else None
        # The smaller a class, the more it tells.
        self.rank = {term: at for at, term in enumerate(sorted(sizes, key=lambda t: (sizes[t], t)))}

    def scores(self, said: Sequence[ProgramVotes], tables: Mapping[str, Probabilities]) -> Floats:
        """The combiners' scores in the order of `columns`; NaN where no model votes."""
        if not self.models:
            return np.full((len(said), len(self.columns)), np.nan)
        return self._combiner.scores(self._class_table.votes(said, tables))

    def decide(self, cases: Sequence[Case], scores: Floats) -> list[Decision]:
        """One decision for each molecule, given its row of `scores`."""
        if not self.models:
            return [Decision({term: term for term in case.said.yes}, {}) for case in cases]
        claimed = (scores > self._thresholds) & self._undecided
        return list(map(self._decision, cases, scores, claimed))

    def obstacle(self, case: Case, decision: Decision, class_id: str) -> Obstacle:
        """What keeps a class out of the answer."""
        return (
            decision.dropped.get(class_id)
            or self._barred(class_id, case)
            or Obstacle(Cause.UNLIKELY, class_id)
        )

    def votes(
        self, said: ProgramVotes, tables: Mapping[str, Probabilities], class_id: str
    ) -> dict[str, float]:
        """Each voter's answer on one class, from 0 to 1."""
        votes = {}
        if class_id in self.records and class_id not in said.failed:
            votes["programs"] = float(class_id in said.yes)
        if self.models and (column := self.columns[class_id]) < self._class_table.learned:
            chances = self._class_table.votes([said], tables).models[:, 0, column]
            for name, chance in zip(self.models.names, chances.tolist(), strict=True):
                if not math.isnan(chance):
                    votes[name] = round(chance, _DIGITS)
        return votes

    def probabilities(self, class_ids: Collection[str], scores: Floats) -> dict[str, float]:
        """The calibrated chances of an answer's classes. None is below that of a subclass."""
        if not self.models or not isinstance(self._combiner, Calibrated):
            return {}
        places = sorted(map(self._places, class_ids))
        own = scores.take([place.column for place in places]).round(_DIGITS).tolist()
        chances: dict[str, float] = {}
        below: dict[str, float] = {}
        for (_, _, term, parents), chance in zip(places, own, strict=True):
            highest = below.get(term, 0.0)
            if not math.isnan(chance):
                chances[term] = highest = chance if chance > highest else highest
            for parent in parents:
                if below.get(parent, 0.0) < highest:
                    below[parent] = highest
        return chances

    def _place(self, class_id: str) -> _Place:
        above = self.consistency.above(class_id)
        parents = tuple(self.consistency.most_specific(above))
        return _Place(-len(above), self.columns[class_id], class_id, parents)

    def _decision(self, case: Case, scores: Floats, claimed: NDArray[np.bool_]) -> Decision:
        _, said, placement = case
        by_size = sorted(said.yes, key=self.rank.__getitem__)
        certain = [term for term in by_size if term in self.decided]
        columns = np.flatnonzero(claimed)
        columns = columns[np.argsort(-scores[columns], kind="stable")]
        likely = dict.fromkeys(self._class_table.class_ids[column] for column in columns.tolist())
        for term in by_size:
            undecided = term not in self.decided and term not in likely
            if undecided and self._stands(term, case, scores):
                likely[term] = None
        families = self._families(placement)
        likely |= dict.fromkeys(families)

        dropped = {}
        for term in likely:
            obstacle = self._barred(term, case, by_origin=term in families)
            if obstacle := obstacle or self._too_doubtful(term, case, scores):
                dropped[term] = obstacle
        claims = [term for term in likely if term not in dropped]
        if self._weighs_ancestors:
            for term in self._not_worth_their_ancestors(claims, scores):
                dropped[term] = Obstacle(Cause.UNLIKELY_PARENTS, term)
                claims.remove(term)
        if self._narrows:
            claims += self._narrower(claims, by_size, case, scores)
        basis, excluded = self.consistency.settle([*certain, *claims])
        dropped |= {term: Obstacle(Cause.EXCLUDED, other) for term, other in excluded.items()}
        return Decision(basis, dropped)

    def _narrower(
        self, claims: list[str], matched: list[str], case: Case, scores: Floats
    ) -> list[str]:
        """For each direct class, the smallest subclass that matches and is likely enough.

        The models are often sure of a broad class and split between its subclasses. A curator
        would assert one of those, and not the broad class.
        """
        above = self.consistency.above
        held = set(claims).union(*map(above, claims))
        direct = self.consistency.most_specific(claims)
        narrower = []
        for term in matched:
            score = scores[self.columns[term]]
            if not self._class_table.members[self.columns[term]]:
                # Bulk entries are seldom filed in a small class, but curators' own entries are.
                score = np.fmax(score, self._precision(term))
            if score > _NARROWING and term not in held and not direct.isdisjoint(above(term)):
                likely = score - _BURDEN / 2 * self._shortfall(above(term) - held, scores)
                if likely > _NARROWING and not self._barred(term, case):
                    narrower.append(term)
                    direct -= above(term)
        return narrower

    def _barred(self, class_id: str, case: Case, *, by_origin: bool = False) -> Obstacle | None:
        if self._bounds is None:
            return None
        return self._bounds.obstacle(class_id, case.molecule, case.said, by_origin=by_origin)

    def _families(self, placement: Placement) -> list[str]:
        """The families that the origin model claims, in the answer that asks what a molecule is."""

        return [
            t
            for t in placement.families
            if self.heeds_origin and t in self.covered and t not in self.decided
        ]

    def _stands(self, class_id: str, case: Case, scores: Floats) -> bool:
        """Whether a program's yes stands although the models do not claim the class."""
        score, default = scores[self.columns[class_id]], self._options.method == "default"
        if math.isnan(score):
            return default or self._claims(class_id, self._precision(class_id))
        if not (default and self._usual_thresholds):
            return False
        record = self.records[class_id].scores
        reliable = record.found_3star >= _RELIABLE * (record.matches_3star + 2)
        # Most true members are never filed, so a small chance of that confirms a program.
        return reliable or len(case.molecule.atoms) >= _TOO_LARGE or bool(score > _CONFIRMING)

    def _too_doubtful(self, class_id: str, case: Case, scores: Floats) -> Obstacle | None:
        """The default answer asks more of a class that rests on the networks alone."""
        if self._options.method != "default" or class_id in case.placement.families:
            return None
        score = scores[self.columns[class_id]]
        if case.placement.synthetic and not score > _SURE and self._is_natural(class_id):
            return Obstacle(Cause.SYNTHETIC, class_id)
        needed = _SURE if class_id in self.records and class_id not in case.said.failed else _ALONE
        if self._usual_thresholds and class_id not in case.said.yes and score < needed:
            return Obstacle(Cause.UNLIKELY, class_id)
        return None

    def _is_natural(self, class_id: str) -> bool:
        return class_id in _NATURAL or not _NATURAL.isdisjoint(self.hierarchy.ancestors(class_id))

    def _not_worth_their_ancestors(self, claims: list[str], scores: Floats) -> list[str]:
        """The weak claims that would bring many unlikely classes into the answer."""
        claimed, weak = frozenset(claims), []
        for term in claims:
            if implied := self.consistency.above(term) - claimed:
                score = scores[self.columns[term]]
                own = self._precision(term) if math.isnan(score) else score
                if not self._claims(term, own - _BURDEN * self._shortfall(implied, scores)):
                    weak.append(term)
        return weak

    def _shortfall(self, class_ids: Collection[str], scores: Floats) -> float:
        """How far these classes lie below their thresholds, in all."""
        columns = sorted(map(self.columns.__getitem__, class_ids))
        return float(np.nansum((self._thresholds[columns] - scores[columns]).clip(min=0)))

    def _claims(self, class_id: str, score: float) -> bool:
        return bool(score > self._thresholds[self.columns[class_id]])

    def _precision(self, class_id: str) -> float:
        """The share of the program's 3-star matches that curators file in its class.

        One more match is counted, at half the share among all matches, as there may be few.
        """
        scores = self.records[class_id].scores
        overall = scores.found / max(scores.matches, 1)
        return (scores.found_3star + overall / 2) / (scores.matches_3star + 1)
