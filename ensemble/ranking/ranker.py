"""Orders an answer's direct classes by learned weights, and marks the telling ones."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import repeat
from operator import mul
from pathlib import Path

from molkind.base.files import read_versioned
from molkind.ensemble.ranking.evidence import DECORATION, Candidate, Evidence, Witness
from molkind.ensemble.result import Membership
from molkind.models.bundle import SHIPPED

FORMAT = 1
FILE = "ranking.json"
MOST_TELLING = 5
# A further class is told if the odds that a curator would assert it are above e to this power.
_WORTH_TELLING = -1.2
# It is not told if the chance that a reader would object to it is as high as this.
_OBJECTIONABLE = 0.04
# What a certain objection takes off a class's score as the kind.
_OBJECTION_COST = 4.0
_ZEROS = repeat(0.0)


class Weights:
    """A linear score. What depends only on the class and the first level is summed once."""

    def __init__(self, by_term: Mapping[str, float], witness: Witness) -> None:
        self.by_term = by_term
        self._of_class = cache(lambda term, first: self.weigh(witness.of_class(term, first)))

    def weigh(self, evidence: Evidence) -> float:
        """The weighted sum. A term that was never seen weighs nothing."""
        total: float = sum(map(mul, map(self.by_term.get, evidence, _ZEROS), evidence.values()))
        return total

    def score(self, candidate: Candidate) -> float:
        """The class's standing and its evidence in this molecule, together."""
        of_class = self._of_class(candidate.membership.id, candidate.first_level)
        return of_class + self.weigh(candidate.evidence)


class Ranker:
    """Three scores: which class leads, which are worth naming after it, and which would annoy."""

    def __init__(self, witness: Witness, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._witness = witness
        self._leading = Weights(weights["kind"], witness)
        self._telling = Weights(weights["telling"], witness)
        self._objecting = Weights(weights["objection"], witness)

    def ranked(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        """The likeliest kind first."""
        return [one for one, _ in self._with_objections(candidates)]

    def mark(self, candidates: Iterable[Candidate], lead: str | None = None) -> list[Membership]:
        """Set `telling`, and return the classes with the telling ones first.

        `lead` is the class to put first, if it is among them.
        """
        ranked = self._with_objections(candidates)
        ranked.sort(key=lambda pair: pair[0].membership.id != lead)
        told = [one for one, _ in ranked[:1]]
        bare = self._witness.is_bare
        others = [one for one, objection in ranked[1:] if objection < _OBJECTIONABLE]
        others = [one for one in others if not (one.strained or bare(one.membership.id))]
        # So that the levels never name a family of which the telling classes say nothing.
        if not any(one.on_path for one in told):
            told += [one for one in others if one.on_path and not one.evidence[DECORATION]][:1]
        for candidate in others:
            if len(told) < MOST_TELLING and not any(candidate is one for one in told):
                beside = self._telling.weigh(self._witness.beside(candidate, told))
                if self._telling.score(candidate) + beside > _WORTH_TELLING:
                    told.append(candidate)
        for candidate in told:
            candidate.membership.telling = True
        return sorted((one.membership for one, _ in ranked), key=lambda one: not one.telling)

    def _with_objections(self, candidates: Iterable[Candidate]) -> list[tuple[Candidate, float]]:
        return sorted(
            [(one, self._objection(one)) for one in candidates],
            key=lambda pair: (
                _OBJECTION_COST * pair[1] - self._leading.score(pair[0]),
                pair[0].membership.id,
            ),
        )

    def _objection(self, candidate: Candidate) -> float:
        """The chance that a reader objects. It is 0 for a ranking that has learned from none."""
        if not self._objecting.by_term:
            return 0.0
        return 1 / (1 + math.exp(-self._objecting.score(candidate)))


def read_weights(models: Path | None) -> dict[str, dict[str, float]]:
    """The weights that were fitted for a folder of models, or else the shipped ones."""
    return read_versioned(
        (models if models and (models / FILE).exists() else SHIPPED) / FILE, FORMAT
    )
