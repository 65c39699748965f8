"""A working registry, a ledger and a feedback file that the first release wrote."""

import shutil
import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from authoring import review, synth

import molkind
from molkind.ontology.feedback import Feedback
from molkind.programs.program import source_hash
from molkind.programs.registry import Registry
from molkind.synth.ledger.attempts import Ledger
from molkind.synth.shipping.promotion import promote
from molkind.synth.workspace import Workspace

NITRILE, THIOL = "CHEBI:18379", "CHEBI:29256"
PRIVATE = "GeH3"


@pytest.fixture
def stored(tmp_path):
    """An accepted nitrile that disputed a user's mark, a thiol in review, and a run."""
    folder = shutil.copytree(Path(__file__).with_name("first_format"), tmp_path / "stored")
    for dump in folder.glob("*.sql"):
        with closing(sqlite3.connect(dump.with_suffix(".sqlite"))) as database:
            database.executescript(dump.read_text())
    [program] = folder.glob("*/*.py.txt")
    program.rename(program.with_suffix(""))
    return folder


@pytest.fixture
def opened(stored, starter, sandbox, tmp_path):
    (tmp_path / "base").mkdir()
    with Workspace(starter, stored, lambda: nullcontext(sandbox), tmp_path / "base") as workspace:
        yield workspace


def test_its_programs_give_their_answers_and_its_files_are_left_as_they_are(stored):
    manifest = (stored / "manifest.json").read_text()
    explanation = molkind.explain("CCC#N", "nitrile", registry=stored)
    assert explanation.reason == "has the group"
    assert (stored / "manifest.json").read_text() == manifest


def test_a_program_that_cannot_be_rewritten_is_kept_abstains_and_is_named(stored, opened):
    [path] = stored.glob("*/*.py")
    old, new = path.read_text(), path.read_text().replace("fused_rings", "gone_for_good")
    path.write_text(new)
    manifest = stored / "manifest.json"
    manifest.write_text(manifest.read_text().replace(source_hash(old), source_hash(new)))
    result = molkind.classify("CCC#N", registry=stored, method="programs")
    assert any("nitrile" in warning for warning in result.warnings)
    assert "nitrile abstains until it is mended" in synth(opened, "starter", "status")
    review(opened, "[#6;!$(*=*)][SH]")
    assert list(promote(opened).held) == [NITRILE]
    assert Registry(stored).text(NITRILE) == new


def test_the_ledger_keeps_its_attempts_answers_and_runs(stored, opened):
    assert [one.status for one in opened.ledger.latest()] == ["accepted", "review", "review"]
    with closing(Ledger(stored / "ledger.sqlite")) as again:
        assert len(again.answers(NITRILE, {})) == len(again.history(NITRILE)[0].questions)
    assert "run 1" in synth(opened, "starter", "ledger")
    assert "Changed definition" not in synth(opened, "starter", "status")


def test_an_open_review_goes_on_and_all_ships_but_a_mark_that_the_ledger_holds(opened):
    assert review(opened, "[#6;!$(*=*)][SH]").status == "accepted"
    assert any(PRIVATE in key for key in opened.answers(NITRILE))
    assert promote(opened).shipped.keys() == {NITRILE, THIOL}
    assert "molkind.chem.fusion" not in Registry(opened.base).text(NITRILE)
    cases = opened.stored(opened.base, NITRILE)
    assert len(cases) == len(opened.answers(NITRILE)) - 1
    assert not any(PRIVATE in key for key in cases)


def test_the_feedback_file_opens(stored):
    [mark] = Feedback(stored / "feedback.sqlite").marks()
    assert (mark.class_id, mark.member, mark.note) == (NITRILE, False, "a slip")
