"""Measures of answers: scores with intervals, calibration, specificity and consistency."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from molkind.eval.answers import Answers
from molkind.models.incidence import incidence
from molkind.ontology.hierarchy import Hierarchy
from molkind.ontology.scores import Counts, Scores

RESAMPLES = 200
_BINS = np.array([0.02, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0001])


def resampling(groups: Sequence[str], seed: int = 0) -> NDArray[np.float32]:
    """Molecules by samples: how often each is drawn. The first sample is the data as they are.

    Groups are drawn whole, since the molecules of one skeleton are not independent.
    """
    distinct, group = np.unique(groups, return_inverse=True)
    chances = np.full(len(distinct), 1 / len(distinct))
    drawn = np.random.default_rng(seed).multinomial(len(distinct), chances, RESAMPLES)
    return np.vstack([np.ones(len(group)), drawn[:, group]]).T.astype(np.float32, order="C")


def resampled_counts(
    given: sparse.csr_array, filed: sparse.csr_array, draws: NDArray[np.float32]
) -> list[Counts]:
    """The per-class counts of each sample."""
    tp, said, members = ((one.T @ draws).T for one in (given.multiply(filed), given, filed))
    return list(map(Counts, tp.astype(np.float64), said - tp, members - tp))


def averages(samples: Sequence[Counts]) -> dict[str, NDArray[np.float64]]:
    """Such as "macro_f1", for each sample."""
    rows = [
        {
            f"{average}_{name}": value
            for average, scores in (("micro", counts.micro()), ("macro", counts.macro()))
            for name, value in asdict(scores).items()
        }
        for counts in samples
    ]
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def with_interval(values: NDArray[np.float64]) -> dict[str, float]:
    """The first value, with a 95% interval from the spread of the resampled ones.

    The interval is centred on the value: resamples lose small classes, which shifts macro scores.
    """
    low, high = values[0] + np.percentile(values[1:] - np.median(values[1:]), (2.5, 97.5))
    return dict(
        zip(("value", "low", "high"), np.round([values[0], low, high], 4).tolist(), strict=True)
    )


def per_class(counts: Counts) -> list[dict[str, float]]:
    """Each class's counts and scores."""
    names = ("tp", "fp", "fn", "precision", "recall", "f1")
    table = np.array([getattr(counts, name) for name in names], dtype=np.float64).round(4)
    return [dict(zip(names, row, strict=True)) for row in table.T.tolist()]


def calibration(scores: sparse.csr_array, filed: sparse.csr_array) -> dict[str, Any]:
    """How often pairs of molecule and class are filed, by their probability from 0.02 up."""
    cells = scores.tocoo()
    kept = cells.data >= _BINS[0]
    chances, hits = cells.data[kept], filed.toarray()[cells.row[kept], cells.col[kept]]
    places = np.digitize(chances, _BINS)
    bins = [
        {
            "pairs": int(np.sum(places == place)),
            "probability": round(float(chances[places == place].mean()), 4),
            "filed": round(float(hits[places == place].mean()), 4),
        }
        for place in np.unique(places)
    ]
    gaps = sum(one["pairs"] * abs(one["probability"] - one["filed"]) for one in bins)
    return {"error": round(gaps / max(len(chances), 1), 4), "bins": bins}


def agreement(given: Sequence[Collection[str]], wanted: Sequence[Collection[str]]) -> Scores:
    """How well each molecule's given classes agree with the wanted ones, with all pooled."""
    tp = sum(len(set(ours) & set(theirs)) for ours, theirs in zip(given, wanted, strict=True))
    counts = tp, sum(map(len, given)) - tp, sum(map(len, wanted)) - tp
    return Counts(*np.array(counts, dtype=np.float64)[:, None]).micro()


def path_length(term: str, answer: Collection[str], ontology: Hierarchy) -> int | None:
    """The is_a steps from the term's asserted parents up to the answer: 0 if it holds one."""
    level, steps = {term, *ontology.parents(term, waived=True)}, 0
    seen = set(level)
    while level:
        if not level.isdisjoint(answer):
            return steps
        level = {up for one in level for up in ontology.parents(one, waived=True)} - seen
        seen |= level
        steps += 1
    return None


def inconsistent(answers: Answers) -> int:
    """How many answers lack a covered ancestor of one of their classes, or hold a disjoint pair."""
    hierarchy, class_ids = answers.decider.hierarchy, list(answers.decider.columns)
    given = answers.given(class_ids)
    implied = given @ incidence([hierarchy.ancestors(term) for term in class_ids], class_ids)
    axioms, terms = answers.decider.consistency.disjoint, list(hierarchy.names)
    held = given @ incidence([hierarchy.ancestors(term) | {term} for term in class_ids], terms)
    excluded = held @ incidence([axioms.get(term, ()) for term in terms], terms)
    faults = sparse.hstack([implied > given, held.multiply(excluded)])
    return int(np.count_nonzero(faults.sum(axis=1)))
