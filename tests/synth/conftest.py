from contextlib import nullcontext

import pytest

from molkind.sandbox.opening import open_sandbox
from molkind.synth.workspace import Workspace


@pytest.fixture(scope="session")
def sandbox():
    with open_sandbox() as opened:
        yield opened


@pytest.fixture
def workspace(starter, sandbox, tmp_path):
    """An empty working registry over an empty base, on the starter ontology."""
    (tmp_path / "base").mkdir()
    folders = tmp_path / "working", tmp_path / "base"
    with Workspace(starter, folders[0], lambda: nullcontext(sandbox), folders[1]) as opened:
        yield opened
