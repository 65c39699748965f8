import gzip
import json
import os
import shutil

import pytest
from filelock import FileLock

from molkind.base.errors import MolkindError
from molkind.batch.records import Input, Record
from molkind.batch.workers.job import classify_inputs
from molkind.batch.writing.format import Layout
from molkind.batch.writing.formats import FORMATS
from molkind.ensemble.options import Options

LINES = [f"{'C' * (number % 5) or 'C('}\t{number}" for number in range(6000)]
PROGRAMS = Options(method="programs")


def run(pool, output, lines=LINES, fail_at=None, writer=None, options=PROGRAMS):
    def records():
        for number, line in enumerate(lines):
            if number == fail_at:
                raise MolkindError("the input broke off")
            yield Record.of_text(line)

    writer = writer or FORMATS["jsonl"](Layout())
    return classify_inputs([Input(records)], writer, output, pool=pool, options=options)


def ids(output):
    return [json.loads(line)["id"] for line in output.read_bytes().splitlines()]


def interrupted(pool, output, **settings):
    with pytest.raises(MolkindError, match="broke off"):
        run(pool, output, fail_at=5600, **settings)


@pytest.mark.parametrize("name", ["jsonl", "csv", "parquet"])
def test_a_failed_run_keeps_the_old_output_and_the_next_resumes(pool, tmp_path, name):
    writer = FORMATS[name](Layout(unlisted=("id",)))
    output, whole = tmp_path / "out", tmp_path / "whole"
    output.write_text("precious")
    interrupted(pool, output, writer=writer)
    assert output.read_text() == "precious"
    tally = run(pool, output, writer=writer)
    assert (tally.records, tally.errors) == (6000, 1200)
    assert 1000 < tally.resumed < 5600
    run(pool, whole, writer=writer)
    assert output.read_bytes() == whole.read_bytes()
    assert set(tmp_path.iterdir()) == {output, whole}


def test_a_killed_run_resumes(pool, tmp_path):
    output, copy = tmp_path / "running" / "out", tmp_path / "killed"

    def lines():
        yield from LINES[:5600]
        shutil.copytree(output.parent, copy)  # The files as a kill would leave them.

    run(pool, output, lines())
    assert run(pool, copy / "out").resumed > 1000
    assert ids(copy / "out") == list(map(str, range(6000)))
    assert [file.name for file in copy.iterdir()] == ["out"]


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: b"molkind journal 1 a\n"]
)
def test_the_work_in_a_damaged_or_older_journal_is_done_again(pool, tmp_path, damage):
    output = tmp_path / "out"
    interrupted(pool, output)
    (journal,) = tmp_path.iterdir()
    journal.write_bytes(damage(journal.read_bytes()))
    assert run(pool, output).resumed == 0
    assert ids(output) == list(map(str, range(6000)))


def test_changed_records_are_done_again(pool, tmp_path):
    output = tmp_path / "out"
    interrupted(pool, output)
    edited = [*LINES[:1200], "N\tnew", *LINES[1200:]]
    assert 0 < run(pool, output, edited).resumed <= 1200
    assert [json.loads(line)["id"] for line in output.read_bytes().splitlines()] == [
        line.split()[1] for line in edited
    ]


def test_other_options_or_another_format_start_afresh(pool, tmp_path):
    for change in ({"options": Options()}, {"writer": FORMATS["text"](Layout())}):
        interrupted(pool, tmp_path / "out")
        assert run(pool, tmp_path / "out", **change).resumed == 0


def test_two_runs_cannot_write_one_output(pool, tmp_path):
    with FileLock(tmp_path / ".out.lock"), pytest.raises(MolkindError, match="another run"):
        run(pool, tmp_path / "out")


@pytest.mark.skipif(os.name == "nt", reason="needs links and file modes")
def test_the_output_keeps_its_link_and_its_permissions(pool, tmp_path):
    real, link = tmp_path / "real", tmp_path / "link.gz"
    real.touch(mode=0o600)
    link.symlink_to(real)
    run(pool, link, ["CCO"])
    assert json.loads(gzip.decompress(real.read_bytes()))["smiles"] == "CCO"
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
