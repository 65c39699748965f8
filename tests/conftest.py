from pathlib import Path

import pytest

from molkind.ontology.ontology import STARTER, Ontology

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the data folder ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def snapshot_path(shared_data):
    return shared_data / "chebi" / "chebi.obo.gz"


@pytest.fixture(scope="session")
def snapshot(snapshot_path):
    return Ontology.open(snapshot_path)


@pytest.fixture(scope="session")
def starter():
    return Ontology.open(STARTER)
