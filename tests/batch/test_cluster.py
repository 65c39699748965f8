import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from distributed import LocalCluster
from pyarrow import parquet

from molkind.base.errors import MolkindError
from molkind.batch.reading.readers import open_inputs
from molkind.batch.records import Reading
from molkind.batch.workers.cluster import ClusterJob, classify_on_cluster
from molkind.batch.workers.job import classify_inputs
from molkind.batch.writing.format import Layout
from molkind.batch.writing.formats import Parquet
from molkind.ensemble.options import Options

PARTITIONS, ROWS = 4, 400


@pytest.fixture
def cluster(tmp_path):
    """A scheduler on loopback, and two worker processes with no nanny to restart them."""
    with LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", processes=True
    ) as local:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address]
        command += ["--nthreads=1", "--no-nanny", "--no-dashboard", "--host=127.0.0.1"]
        workers = [
            subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) for _ in range(2)
        ]
        try:
            local.wait_for_workers(2, timeout=120)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_killed_worker_loses_and_doubles_nothing(cluster, pool, tmp_path):
    address, workers = cluster
    files = [tmp_path / f"part{part}.smi" for part in range(PARTITIONS)]
    for part, file in enumerate(files):
        smiles = (
            f"{'C' * (row % 20)}N{'C' * (row // 20)}O{'C' * part}" if row else "bad"
            for row in range(ROWS)
        )
        file.write_text("".join(f"{one} {part}-{row}\n" for row, one in enumerate(smiles)))
    folder = tmp_path / "out"
    job = ClusterJob(folder=folder, options=Options(), reading=Reading(), time_limit_seconds=60)

    with ThreadPoolExecutor(1) as background:
        running = background.submit(classify_on_cluster, address, files, job)
        # Two journals mean that each worker is in the middle of a partition.
        while len(list(folder.glob(".*.resume"))) < 2:
            assert not running.done(), running.result()
            time.sleep(0.01)
        workers[0].kill()
        tally = running.result(timeout=240)
    assert (tally.records, tally.errors) == (PARTITIONS * ROWS, PARTITIONS)

    inputs = open_inputs(map(str, files))
    local = tmp_path / "local.parquet"
    classify_inputs(inputs, Parquet(Layout.of(inputs)), local, pool=pool, options=job.options)
    assert parquet.read_table(folder).to_pylist() == parquet.read_table(local).to_pylist()

    files[0].write_text("CCO changed\n")
    again = classify_on_cluster(address, files, job)
    assert (again.records - again.resumed, again.errors) == (1, PARTITIONS - 1)
    assert (
        classify_on_cluster(
            address, files[:1], replace(job, options=Options(method="programs"))
        ).resumed
        == 0
    )

    (tmp_path / "damaged.parquet").write_bytes(b"PAR1")
    with pytest.raises(MolkindError, match=r"(?s)1 of 2 partitions failed.*damaged.parquet"):
        classify_on_cluster(address, [tmp_path / "damaged.parquet", files[0]], job)
