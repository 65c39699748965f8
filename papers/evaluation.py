"""Cross-validates the paper model, and the field's baselines beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import matthews_corrcoef, roc_auc_score
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import MultinomialNB
from tqdm import tqdm

from molkind.papers.ranking import THRESHOLD
from molkind.papers.training import Labelled, train

COLUMNS = ("method", "relevant", "against", "auc", "mcc", "recall", "false_positive_rate")
_FOLDS = 5
Mask = NDArray[np.bool_]


def evaluate(labelled: Sequence[Labelled], *, baselines: bool) -> Iterator[list[Any]]:
    """Rows of `COLUMNS`: each method against each sample of other papers."""
    relevant = np.array([one.relevant for one in labelled])
    scores = _held_out_scores(labelled, relevant, baselines)
    samples = np.array([one.sample or "all" for one in labelled])
    others = {str(name): ~relevant & (samples == name) for name in np.unique(samples[~relevant])}
    for method, scored in scores.items():
        for name, negatives in others.items():
            yield [method, "all", name, *_measures(scored, relevant, negatives)]
    for name, positives in _eras(labelled, relevant).items():
        yield ["molkind", name, "all", *_measures(scores["molkind"], positives, ~relevant)]


def _held_out_scores(
    labelled: Sequence[Labelled], relevant: Mask, baselines: bool
) -> dict[str, NDArray[np.float64]]:
    peers = {
        "naive Bayes": MultinomialNB(alpha=0.1, fit_prior=False),
        "random forest": RandomForestClassifier(class_weight="balanced", random_state=0, n_jobs=-1),
    }
    names = ["molkind", "molkind, title alone", *(peers if baselines else ())]
    scores = {name: np.zeros(len(labelled)) for name in names}
    texts = np.array([f"{one.paper.title} {one.paper.abstract}" for one in labelled], dtype=object)
    folds = StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(relevant, relevant)
    for training, scored in tqdm(folds, "Folds", _FOLDS, disable=None):
        model = train([labelled[row] for row in training])
        for row in scored:
            paper = labelled[row].paper
            scores["molkind"][row] = model.assess(paper).score
            scores["molkind, title alone"][row] = model.assess(replace(paper, abstract="")).score
        if baselines:
            counter = CountVectorizer(ngram_range=(1, 2), max_features=20_000, binary=True)
            known, unknown = (
                counter.fit_transform(texts[training]),
                counter.transform(texts[scored]),
            )
            for name, peer in peers.items():
                scores[name][scored] = peer.fit(known, relevant[training]).predict_proba(unknown)[
                    :, 1
                ]
    return scores


def _eras(labelled: Sequence[Labelled], relevant: Mask) -> dict[str, Mask]:
    """The relevant papers in thirds by PubMed id, which grows with time, where ids are numbers."""
    ids = [one.paper.id or "" for one in labelled]
    numbers = np.array([int(text) if text.isdecimal() and len(text) < 10 else 0 for text in ids])
    dated = relevant & (numbers > 0)
    if len(set(numbers[dated])) < 30:
        return {}
    third = np.digitize(numbers, np.quantile(numbers[dated], [1 / 3, 2 / 3]))
    names = ("oldest third", "middle third", "newest third")
    return {name: dated & (third == index) for index, name in enumerate(names)}


def _measures(scores: NDArray[np.float64], positives: Mask, negatives: Mask) -> list[float]:
    used, said = positives | negatives, scores >= THRESHOLD
    values = (
        roc_auc_score(positives[used], scores[used]),
        matthews_corrcoef(positives[used], said[used]),
        said[positives].mean(),
        said[negatives].mean(),
    )
    return [round(float(value), 4) for value in values]
