import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from molkind.ontology.scores import Counts, Scores


@pytest.mark.parametrize("seed", range(3))
def test_scores_agree_with_scikit_learn(seed):
    predicted, filed = np.random.default_rng(seed).random((2, 40, 12)) < 0.2
    filed[:, 0] = predicted[:, 1] = False
    counts = Counts.of(predicted, filed)
    with_members = np.flatnonzero(filed.any(axis=0))
    for ours, average, labels in (
        (counts.micro(), "micro", None),
        (counts.macro(), "macro", with_members),
    ):
        theirs = precision_recall_fscore_support(
            filed, predicted, average=average, labels=labels, zero_division=0
        )
        assert (ours.precision, ours.recall, ours.f1) == pytest.approx(theirs[:3])


def test_a_class_without_members_costs_micro_precision_only():
    counts = Counts.of(np.array([[True, True]]), np.array([[True, False]]))
    assert counts.macro() == Scores(1, 1, 1)
    assert counts.micro().precision == 0.5
    assert counts.select([1]).macro() == Scores(0, 0, 0)
