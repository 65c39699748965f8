import os
import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest
from troubled_tasks import process_id, troubled

from molkind.base.errors import MolkindError
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine
from molkind.batch.workers.pool import Pool
from molkind.ensemble.options import Options

PROGRAMS = Options(method="programs")


def named(*ids):
    return [Record.of_text(f"CCO {name}") for name in ids]


def run(pool, records):
    return [result for _, results in pool.map(troubled, records, PROGRAMS) for result in results]


def test_a_crash_or_a_fault_costs_one_record(pool):
    results = run(pool, named("a", "die", "print", "raise", "b"))
    assert [(result.id, result.status) for result in results] == [
        ("a", "ok"), ("die", "error"), ("print", "ok"), ("raise", "error"), ("b", "ok"),
    ]  # fmt: skip
    assert "exit status 9" in results[1].error
    assert "a fault in the code" in results[3].error


def test_a_hang_inside_rdkit_costs_one_record():
    with Pool(time_limit_seconds=3) as pool:
        results = run(pool, named("a", "hang", "b"))
    assert [result.error for result in results] == [
        None,
        "it took longer than the time limit, 3 s",
        None,
    ]


def test_workers_stay_warm_and_one_that_died_while_idle_costs_nothing(pool):
    first = pool.ask(process_id, PROGRAMS)
    assert pool.ask(process_id, Options()) == first
    os.kill(first, signal.SIGTERM)
    assert [result.status for result in pool.classify(named("a"), PROGRAMS)] == ["ok"]
    assert pool.ask(process_id, PROGRAMS) != first


def test_threads_that_share_a_pool_get_their_own_results_in_order():
    def ids(caller):
        return [f"{caller}-{number}" for number in range(300)]

    with Pool(2) as pool, ThreadPoolExecutor(4) as callers:
        got = callers.map(
            lambda caller: [r.id for r in pool.classify(named(*ids(caller)), PROGRAMS)], range(4)
        )
        assert list(got) == [ids(caller) for caller in range(4)]


def test_input_is_read_only_a_little_ahead(pool):
    numbers = count()
    endless = (Record.of_text(f"C {number}") for number in numbers)
    assert len(list(islice(pool.classify(endless, PROGRAMS), 5))) == 5
    assert next(numbers) < 4000


def test_bad_options_are_raised_and_the_pool_goes_on(pool):
    with pytest.raises(MolkindError, match="no such class"):
        list(pool.classify(named("a"), Options(classes=("no such class",))))
    assert len(list(pool.classify(named("a"), PROGRAMS))) == 1


def test_duplicates_are_classified_once_and_keep_their_own_names(monkeypatch):
    engine, seen = Engine(PROGRAMS), []
    classify = engine.classifier.classify
    monkeypatch.setattr(engine.classifier, "classify", lambda ms: seen.extend(ms) or classify(ms))
    results = engine.results([Record.of_text("CCO a"), Record.of_text("OCC b")])
    results += engine.results([Record.of_text("C(C)O c")])
    assert [molecule.smiles for molecule in seen] == ["CCO"]
    assert [(result.id, result.input) for result in results] == [
        ("a", "CCO"),
        ("b", "OCC"),
        ("c", "C(C)O"),
    ]


@pytest.mark.parametrize(
    ("seconds", "smiles", "sizes"),
    [(20, "C", [128, 512, 60]), (4, "C", [128] * 5 + [60]), (20, "C" * 4000, [1, 3, 3])],
    ids=["small", "short time limit", "large"],
)
def test_a_chunk_is_sized_to_come_soon_and_within_the_time_limit(seconds, smiles, sizes):
    with Pool(1, seconds) as pool:
        chunks = pool.map(process_id, [Record.of_text(smiles)] * sum(sizes), PROGRAMS)
        assert [len(chunk) for chunk, _ in chunks] == sizes
