"""Opt-in: ten easy classes with a real local model, which may well fail them all."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from molkind.programs.registry import Registry
from molkind.synth.ledger.journal import Journal

API_BASE = os.environ.get("MOLKIND_TEST_API_BASE")
MODEL = os.environ.get("MOLKIND_TEST_MODEL", "HuggingFaceTB/SmolLM2-1.7B-Instruct")
CLASSES = (
    *("nitrile", "thiol", "alkyne", "sulfonamide", "organofluorine compound"),
    *("organochlorine compound", "ketone", "aldehyde", "carboxylic acid", "phenols"),
)


@pytest.mark.skipif(not API_BASE, reason="set MOLKIND_TEST_API_BASE to a local model's server")
def test_a_run_survives_what_a_small_model_writes(tmp_path):
    command = [sys.executable, "-m", "molkind", "synth", "run", *CLASSES, "--ontology=starter"]
    command += [f"--registry={tmp_path / 'mine'}", f"--base={tmp_path / 'empty'}"]
    command += [f"--model={MODEL}", f"--api-base={API_BASE}", "--context=1536", "--concurrency=1"]
    assert subprocess.run([*command, "--attempts=1", "--timeout=900"]).returncode in (0, 1)
    with closing(Journal(tmp_path / "mine")) as journal:
        (run,) = journal.runs()
        assert run.finished
        assert [bool(journal.steps(run.id, task.class_id)) for task in run.tasks] == [True] * 10
    registry = Registry(tmp_path / "mine")
    assert all(map(registry.program, registry.records))
