"""Chooses a search's next step from its steps so far, so that it can resume at any point."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from molkind.synth.ledger.attempts import Attempt
from molkind.synth.ledger.journal import Step
from molkind.synth.writing.replies import decline_in

# A model gives up after so many refinements in a row that did not beat the best attempt.
PATIENCE = 3
# How many failed refinements a score weighs as much as.
_TRUST_IN_SCORE = 10
# What an attempt is worth at most once it is known to be wrong, however well it fits the labels.
_FLAWED = 0.85


class Move(NamedTuple):
    """Which model writes, and the step that it refines; None for a fresh draft."""

    tier: int
    parent: int | None


def next_move(
    tried: Sequence[tuple[Step, Attempt]], *, tiers: int, attempts: int, drafts: int
) -> Move | None:
    """Drafts, then refinements, by each model in turn. None once all have given up."""
    for tier in range(tried[-1][0].tier if tried else 0, tiers):
        if any(step.tier == tier and is_decline(attempt) for step, attempt in tried):
            continue
        own = sum(step.tier == tier for step, _ in tried)
        if own < min(drafts, attempts):
            return Move(tier, None)
        if own < attempts and not (own >= drafts + PATIENCE and _stalled(tried)):
            return Move(tier, _parent(tried))
    return None


def is_decline(attempt: Attempt) -> bool:
    """Whether its author gave the class up: it has no program, and that line as its feedback."""
    return not attempt.source and bool(decline_in(attempt.feedback))


def worth(attempt: Attempt) -> float:
    """The score of an attempt that was not accepted."""
    return min(attempt.score, _FLAWED)


def _stalled(tried: Sequence[tuple[Step, Attempt]]) -> bool:
    scores = [worth(attempt) for _, attempt in tried]
    return max(scores[-PATIENCE:]) <= max(scores[:-PATIENCE])


def _parent(tried: Sequence[tuple[Step, Attempt]]) -> int | None:
    """Thompson sampling as in REx (arXiv:2405.17503). The shortest stands for its equals."""
    scores = {step.number: worth(attempt) for step, attempt in tried}
    written = sorted((len(one.source), step.number) for step, one in tried if one.source)
    shortest = {scores[number]: number for _, number in reversed(written)}
    generator = random.Random(f"{tried[0][1].class_id} {len(tried)}")

    def draw(score: float) -> float:
        failures = sum(
            scores[step.parent] == score and scores[step.number] <= score
            for step, _ in tried
            if step.parent is not None
        )
        hope, doubt = _TRUST_IN_SCORE * score, _TRUST_IN_SCORE * (1 - score) + failures
        return generator.betavariate(1 + hope, 1 + doubt)

    return shortest[max(sorted(shortest), key=draw)] if shortest else None
