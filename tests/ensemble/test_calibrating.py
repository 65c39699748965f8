"""Shipped combiners change only with a whole release."""

import pytest
from click.testing import CliRunner

from molkind.cli import main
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
