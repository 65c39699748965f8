"""The precision that answers show when they are held against a reviewer's readings."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from molkind.ensemble.ranking.readings import Claims, Judgement, Reading


class Precision(NamedTuple):
    """Shares among the claims that have been judged, and the share of claims that have."""

    molecules: int
    leading_kinds: float
    sound_telling: float
    true_direct: float
    judged: float

    def __str__(self) -> str:
        return (
            f"Judged answers: {self.molecules:,}. The kind is one to lead with in"
            f" {self.leading_kinds:.1%}; {self.sound_telling:.1%} of telling classes are neither"
            f" wrong nor strained; {1 - self.true_direct:.2%} of direct classes are wrong."
            f" {self.judged:.0%} of the direct classes have been judged."
        )


def precision(answers: Iterable[tuple[Claims, Reading]]) -> Precision:
    """Hold each answer's claims against what a reviewer said of that molecule."""
    kinds: Counter[Judgement | None] = Counter()
    telling, direct = kinds.copy(), kinds.copy()
    for claims, reading in answers:
        judged = reading.judgements.get
        # An answer with no class has nothing to lead with.
        kinds[judged(claims.telling[0]) if claims.telling else "wrong"] += 1
        telling.update(map(judged, claims.telling))
        direct.update(map(judged, claims.direct))
    return Precision(
        kinds.total(),
        _share(kinds, "leading"),
        _share(telling, "leading", "right"),
        _share(direct, "leading", "right", "strained"),
        1 - direct[None] / max(direct.total(), 1),
    )


def _share(counts: Counter[Judgement | None], *good: Judgement) -> float:
    return sum(counts[one] for one in good) / max(counts.total() - counts[None], 1)
