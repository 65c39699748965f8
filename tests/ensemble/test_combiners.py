"""Fitting, on made-up votes whose truth is known."""

from types import SimpleNamespace

import numpy as np
import pytest

from molkind.base.errors import MolkindError
from molkind.ensemble.calibration import best_threshold, fit
from molkind.ensemble.combiners import Calibrated, Vote, logistic, read_calibration
from molkind.ensemble.votes import ClassTable, ProgramVotes
from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.registry import Scores

CLASSES = ["A:1", "A:2", "A:3"]
HIERARCHY = Hierarchy(dict(zip(CLASSES, CLASSES, strict=True)), dict.fromkeys(CLASSES, ()))
MODEL = SimpleNamespace(name="model", class_ids=CLASSES)
BUNDLE = SimpleNamespace(class_ids=CLASSES, members=np.array([100] * 3), predictors=[MODEL])
MODELS = SimpleNamespace(
    predictors=[MODEL], own=[MODEL], panel="joint", names=["model"], bundle=BUNDLE
)


def table_with(source_hash):
    record = SimpleNamespace(
        declaration=SimpleNamespace(exact=False),
        scores=Scores(9000, 8000, 9000, 0, 0, 0),
        provenance=SimpleNamespace(source_hash=source_hash),
    )
    return ClassTable({"A:3": record}, MODELS, HIERARCHY)


@pytest.fixture(scope="module")
def fitted():
    """The model is too bold on A:1 and too shy on A:2. The program for A:3 is right 9 in 10."""
    generator = np.random.default_rng(0)
    logits = generator.normal(0, 2, (4000, 3))
    filed = generator.random(logits.shape) < logistic(logits + np.array([-1, 1, 0]))
    matched = filed[:, 2] ^ (generator.random(4000) < 0.1)
    class_table = table_with("first")
    votes = class_table.votes(
        [ProgramVotes(["A:3"] * int(one), ()) for one in matched], {"model": logistic(logits)}
    )
    shared, own, _ = fit(votes, class_table, filed, np.ones(3, dtype=bool))
    own = {
        term: [hashed, *row]
        for term, hashed, row in zip(CLASSES, [None, None, "first"], own, strict=True)
    }
    return {"shared": {"joint": shared}, "joint": own}


def scores(combiner, class_table, *said):
    return combiner.scores(class_table.votes(said, {"model": np.full((len(said), 3), 0.5)}))


def test_probabilities_are_calibrated(fitted):
    class_table = table_with("first")
    yes, no = scores(
        Calibrated(class_table, fitted),
        class_table,
        ProgramVotes(["A:3"], ()),
        ProgramVotes((), ()),
    )
    assert yes == pytest.approx([0.269, 0.731, 0.9], abs=0.04)
    assert no[2] == pytest.approx(0.1, abs=0.04)


@pytest.mark.parametrize("spread", [1, 4])
def test_the_threshold_gives_nearly_the_best_f1(spread):
    generator = np.random.default_rng(0)
    chances = logistic(generator.normal(-2, spread, 20_000))
    filed = generator.random(len(chances)) < chances

    def f1(threshold):
        return 2 * filed[chances > threshold].sum() / (filed.sum() + (chances > threshold).sum())

    assert f1(best_threshold(chances, 0.3)) > max(map(f1, np.arange(0.05, 1, 0.05))) - 0.003
    assert best_threshold(chances[:0], 0.3) == 0.3


def test_a_newer_program_gets_the_shared_weights(fitted):
    class_table = table_with("second")
    combiner = Calibrated(class_table, fitted)
    assert np.array_equal(combiner.weights[2], fitted["shared"]["joint"])
    yes, failed, no = scores(
        combiner,
        class_table,
        ProgramVotes(["A:3"], ()),
        ProgramVotes((), ["A:3"]),
        ProgramVotes((), ()),
    )[:, 2]
    assert yes > 0.8 > failed > 0.2 > no


def test_the_vote_is_confidence_times_trust_times_weight():
    class_table = table_with("first")
    vote = Vote(class_table, {"f1": {"A:3": [0.5]}}, {"programs": 2})
    votes = class_table.votes([ProgramVotes((), ())], {"model": np.array([[0.9, 0.1, 0.9]])})
    yes, no = 0.8 * 1.5, (1 + 8 / 9) * 2
    assert vote.scores(votes)[0] == pytest.approx([1, 0, yes / (yes + no)])


def test_combiners_of_other_weights_are_refused(tmp_path):
    (tmp_path / "combiners.json").write_text('{"format": 1, "models": "old"}')
    with pytest.raises(MolkindError, match="molkind calibrate"):
        read_calibration(SimpleNamespace(folder=tmp_path, version="new"))
