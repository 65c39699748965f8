"""What `calibrate` and `train` may write."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from molkind.chem.parsing import parse
from molkind.cli import main
from molkind.ensemble import calibration
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.ensemble.ranking.ranker import FILE, read_weights
from molkind.models.bundle import SHIPPED


@pytest.mark.parametrize(
    "arguments",
    [["calibrate"], ["calibrate", "--models", str(SHIPPED)], ["train", "--output", str(SHIPPED)]],
)
def test_a_small_ontology_cannot_overwrite_what_is_shipped(arguments):
    if arguments[0] == "train":
        pytest.importorskip("torch")
    before = {path: path.read_bytes() for path in SHIPPED.glob("*.json")}
    result = CliRunner().invoke(main, [*arguments, "--ontology", "starter"])
    assert result.exit_code != 0
    assert "is not fit to change" in result.output
    assert {path: path.read_bytes() for path in SHIPPED.glob("*.json")} == before


def test_a_folder_of_ones_own_gets_a_ranking_only_from_enough_entries(
    starter, tmp_path, monkeypatch
):
    folder = Path(shutil.copytree(SHIPPED, tmp_path / "mine", ignore=shutil.ignore_patterns(FILE)))
    assert calibration.fit_ranker(starter, folder, None) is None
    assert read_weights(folder) == read_weights(None)
    monkeypatch.setattr(calibration, "_ENOUGH_EXAMPLES", 10)
    monkeypatch.setattr(starter, "three_star", starter.in_parts("train"))
    assert calibration.fit_ranker(starter, folder, None) == folder / FILE
    assert read_weights(folder) != read_weights(None)
    [result] = Classifier(Options(models=folder)).classify([parse("CCO")])
    assert result.kind.name.endswith("alcohol")
