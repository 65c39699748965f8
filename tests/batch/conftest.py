import pytest

from molkind.batch.workers.pool import Pool


@pytest.fixture(scope="package")
def pool():
    with Pool() as warm:
        yield warm
