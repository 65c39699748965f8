"""Cross-validates the ATC model, and the published forest beside it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold, KFold
from tqdm import tqdm

from molkind.atc.drugs import Drug, labels_at, levels_of
from molkind.atc.model import AtcModel
from molkind.atc.similarity import Features, Matrix

COLUMNS = (
    *("method", "folds", "level", "first_right"),
    *("accuracy", "absolute_true", "aiming", "coverage", "absolute_false", "calibration_error"),
)


def evaluate(
    drugs: list[Drug], *, folds: int, grouped: bool, baseline: bool
) -> Iterator[list[Any]]:
    """Rows of `COLUMNS`. `grouped` folds keep the forms of one parent together."""
    splitter = (GroupKFold if grouped else KFold)(folds, shuffle=True, random_state=0)
    splits = list(splitter.split(drugs, groups=[drug.group for drug in drugs] if grouped else None))
    protocol = "grouped" if grouped else "ungrouped"
    parents = [drug.parent for drug in drugs]
    features = Features.of(parents)
    labelled = {level: labels_at(drugs, level) for level in levels_of(drugs)}
    chances = {level: np.zeros(labels.shape) for level, (_, labels) in labelled.items()}
    for training, scored in tqdm(splits, "Kernel ridge", disable=None):
        model = AtcModel.fit([drugs[row] for row in training], features.select(training))
        predicted = model.probabilities(features.select(scored).compare(model.known)[0])
        for level, (codes, _) in labelled.items():
            columns = [codes.index(code) for code in model.codes_at(level)]
            chances[level][np.ix_(scored, columns)] = predicted[level]
    for level, (_, labels) in labelled.items():
        yield ["molkind", protocol, level, *measures(chances[level], labels)]
    if not baseline:
        return
    from molkind.atc.baseline import forest_features, forest_probabilities, leaky_accuracy

    table = forest_features(parents)
    for level, (_, labels) in labelled.items():
        votes = np.zeros(labels.shape)
        for training, scored in tqdm(splits, f"Forest, level {level}", disable=None):
            votes[scored] = forest_probabilities(table[training], labels[training], table[scored])
        yield ["forest", protocol, level, *measures(votes, labels)]
    leaky = round(leaky_accuracy(table, labelled[1][1]), 3)
    yield ["forest", "SMOTE before splitting", 1, leaky, *[None] * (len(COLUMNS) - 4)]


def measures(chances: Matrix, labels: NDArray[np.bool_]) -> list[float]:
    """How often the first code is right, Chou's five set measures, and the calibration error.

    The predicted set is the first code and any other at 0.5 or more.
    """
    first = np.arange(len(labels)), chances.argmax(axis=1)
    predicted = chances >= 0.5
    predicted[first] = True
    both, either = (predicted & labels).sum(axis=1), (predicted | labels).sum(axis=1)
    tenth = np.minimum(chances[first] * 10, 9).astype(int)
    gaps = np.bincount(tenth, weights=chances[first] - labels[first])
    per_drug = (
        labels[first],
        both / either,
        both == either,
        both / predicted.sum(axis=1),
        both / labels.sum(axis=1),
        (either - both) / labels.shape[1],
    )
    means = [*map(np.mean, per_drug), np.abs(gaps).sum() / len(labels)]
    return [round(float(mean), 3) for mean in means]
