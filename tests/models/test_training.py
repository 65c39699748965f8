from dataclasses import replace

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from sklearn.metrics import roc_auc_score

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.cli import main
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.ensemble.verdicts import shipped_matches
from molkind.models.bundle import Bundle, open_model, predict
from molkind.models.features import FEATURES_VERSION
from molkind.models.stored import write_card
from molkind.models.training import loop
from molkind.models.training.architectures import _Neighbours
from molkind.models.training.dataset import Dataset, balanced
from molkind.models.training.export import export
from molkind.models.training.networks import Trainer
from molkind.models.training.recipes import BASELINES, RECIPES, NetworkRecipe, Run
from molkind.models.training.tables import Table
from molkind.ontology.scores import Counts

TINY = NetworkRecipe(width=32, layers=2, pooled=32, hidden=64)


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def dataset(starter):
    return Dataset(starter, starter.benchmark_classes(10), shipped_matches(starter))


def train(folder, *options):
    arguments = ["train", "--ontology", "starter", "--output", str(folder), "--min-members", "10"]
    return CliRunner().invoke(main, [*arguments, *options], catch_exceptions=False)


def predicted(folder, dataset):
    rows = dataset.validation
    return predict(open_model(folder), dataset.molecules(rows), dataset.ask(rows))


@pytest.mark.parametrize("kind", RECIPES)
def test_each_network_learns(tmp_path, dataset, kind):
    result = train(tmp_path, "--model", kind, "--epochs", "8")
    bundle = Bundle(tmp_path)
    assert bundle.class_ids == dataset.class_ids
    assert bundle.members.tolist() == dataset.labels(dataset.train).sum(axis=0).tolist()
    filed = dataset.labels(dataset.validation)
    table = predicted(bundle.folder / kind, dataset)
    varied = filed.any(axis=0) & ~filed.all(axis=0)
    assert roc_auc_score(filed[:, varied], table[:, varied]) > 0.75
    score = Counts.of(table >= 0.5, filed).macro().f1
    assert result.stdout.splitlines()[1].split("\t")[3] == f"{score:.3f}"
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("kind", RECIPES)
def test_each_large_recipe_trains_and_answers(tmp_path, kind):
    train(tmp_path, "--model", kind, "--size", "large", "--device", "cpu", "--epochs", "0.2")
    model = open_model(tmp_path / kind)
    assert model.card["recipe"]["width"] == RECIPES[kind]["large"].width
    [result] = Classifier(Options(models=tmp_path, method="curated")).classify([parse("CCO")])
    assert result.warnings == []
    assert 0 < max(one.probability or 0 for one in result.classes) <= 1


def test_a_sequence_model_says_when_it_cuts_a_smiles(tmp_path):
    train(tmp_path, "--model", "lstm", "--epochs", "0.2")
    whole, cut = Classifier(Options(models=tmp_path)).classify([parse("C" * 159), parse("C" * 160)])
    assert whole.warnings == []
    assert cut.warnings == ["the model lstm read only 159 of the 160 tokens of the SMILES"]


def test_a_guided_network_learns_small_classes_that_have_a_rule(tmp_path, starter):
    train(tmp_path, "--model", "guided", "--min-members", "30", "--epochs", "1")
    bundle = Bundle(tmp_path)
    small = set(bundle.predictors[0].class_ids).difference(bundle.class_ids)
    assert small
    assert small <= set(starter.benchmark_classes(10)) & Classifier().programs.records.keys()
    with pytest.raises(MolkindError, match="without programs"):
        Classifier(Options(models=tmp_path, method="neural"))


@pytest.mark.parametrize("kind", BASELINES)
def test_each_baseline_beats_chance(tmp_path, dataset, kind):
    train(tmp_path, "--model", kind, "--balanced", "8", "8")
    [model] = Bundle(tmp_path).predictors
    filed = Dataset(dataset.ontology, model.class_ids, dataset.ask).labels(dataset.validation)
    best = model.predict(dataset.molecules(dataset.validation)).argmax(axis=1)
    members = filed.any(axis=1)
    assert filed[members, best[members]].mean() > 2 * filed[members].mean()


def test_balanced_sampling(dataset):
    sample = balanced(dataset, 5, 9, seed=0)
    assert len(set(sample.train) & set(dataset.train)) == 5 * 9
    assert sample.labels(sample.train)[np.arange(45), np.arange(45) // 9].all()
    sizes = [dataset.members[dataset.class_ids.index(one)] for one in sample.class_ids]
    assert sizes == sorted(sizes)
    assert sizes[0] == dataset.members[dataset.members >= 9].min()


@pytest.mark.parametrize("kind", ["graph", "fingerprint", "guided"])
def test_the_exported_network_is_the_trained_one(tmp_path, dataset, kind):
    recipe = replace(TINY, layers=2 * (kind == "graph"), guided=kind == "guided")
    trainer = Trainer(dataset, recipe, Run(epochs=2))
    trainer.fit(tmp_path / "checkpoint")
    export(trainer.network, trainer.vocabulary, tmp_path)
    facts = {"kind": kind, "features": FEATURES_VERSION, "programs": dataset.programs}
    write_card(tmp_path, dataset.class_ids, facts)
    expected = trainer.network(trainer.batch(dataset.validation)).sigmoid().detach().numpy()
    found = predicted(tmp_path, dataset)
    np.testing.assert_allclose(found, expected, atol=0.03)


def test_a_resumed_run_repeats_an_unbroken_one(tmp_path, dataset, monkeypatch):
    unbroken, broken, resumed = (Trainer(dataset, TINY, Run(epochs=2)) for _ in range(3))
    unbroken.fit(tmp_path / "unbroken")
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", 0)
    steps = []

    def interrupt(*_):
        steps.append(None)
        if len(steps) == 20:
            raise KeyboardInterrupt

    for trainer in broken, resumed:
        trainer.network.register_forward_pre_hook(interrupt)
    with pytest.raises(KeyboardInterrupt):
        broken.fit(tmp_path / "broken")
    resumed.fit(tmp_path / "broken")
    assert len(steps) < 40
    torch.testing.assert_close(
        resumed.network.state_dict(), unbroken.network.state_dict(), rtol=0, atol=0
    )


def test_minutes_end_a_run(tmp_path, dataset):
    assert Trainer(dataset, TINY, Run(epochs=1e6, minutes=0.002)).fit(tmp_path / "checkpoint") < 100


def test_the_table_has_the_gradient_of_a_dense_one():
    table, rows, weights = Table(6, 3), torch.tensor([4, 1, 4, 0, 4]), torch.rand(5)
    table(rows, weights, torch.tensor([2, 3])).square().sum().backward()
    dense = table.weight.detach().requires_grad_()
    sum(
        bag.sum(0).square().sum() for bag in (dense[rows] * weights[:, None]).split([2, 3])
    ).backward()
    torch.testing.assert_close(table.weight.grad.to_dense(), dense.grad)


def test_graph_layers_have_the_gradient_of_plain_indexing(dataset, monkeypatch):
    def gradient():
        trainer = Trainer(dataset, TINY, Run(epochs=1))
        trainer.network(trainer.batch(dataset.train[::9])).square().mean().backward()
        return trainer.network.encoder.layers[0].sent.weight.grad

    gathered = gradient()
    monkeypatch.setattr(_Neighbours, "apply", lambda values, neighbours, *_: values[neighbours])
    torch.testing.assert_close(gathered, gradient())


def test_a_folder_with_other_things_is_left_alone(tmp_path):
    (tmp_path / "graph").mkdir()
    assert "is not empty" in train(tmp_path).stderr
    train(tmp_path / "models", "--model", "naive-bayes", "--balanced", "3", "5")
    result = train(tmp_path / "models", "--min-members", "30")
    assert (result.exit_code, "other classes" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--min-members", "9999"], "no class has"), (["--balanced", "5", "9999"], "fewer than two")],
)
def test_impossible_requests_are_explained(tmp_path, options, message):
    result = train(tmp_path, *options)
    assert (result.exit_code, message in result.stderr) == (2, True)
