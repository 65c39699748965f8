"""Series, and files edited in place, from submission to the shipped registry."""

import subprocess

import pytest
from authoring import accept, commit, review_all, send_files, synth
from sources import pattern_program, series

from molkind.programs.registry import Registry
from molkind.synth.shipping.promotion import promote

ROWS = {
    ("CHEBI:18379", "nitrile"): "[#6]C#N",
    ("CHEBI:29256", "thiol"): "[#6;!$(*=*)][SH]",
    ("CHEBI:37143", "organofluorine compound"): "[#6]F",
    ("CHEBI:36683", "organochlorine compound"): "[#6]Cl",
    ("CHEBI:35358", "sulfonamide"): "[#6]S(=O)(=O)[#7]",
}
NITRILE, THIOL, FLUORO, CHLORO, SULFONAMIDE = ROWS
TRUTHS = {class_id: smarts for (class_id, _), smarts in ROWS.items()}


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.glob("*/*.py")}


@pytest.fixture
def shipped(workspace, tmp_path):
    send_files(workspace, series(tmp_path, ROWS))
    review_all(workspace, TRUTHS)
    assert len(promote(workspace).shipped) == len(ROWS)
    commit(workspace.base)
    return workspace.base / "amines/groups.py"


def test_the_review_of_a_few_rows_passes_the_rule(workspace, tmp_path):
    statuses = send_files(workspace, series(tmp_path, ROWS))
    assert "accepted" not in statuses.values()
    asked = review_all(workspace, TRUTHS)
    records = Registry(workspace.folder).records
    assert records.keys() == TRUTHS.keys() > asked
    assert {term for term in records if not records[term].review.rule} == asked


def test_rows_that_were_not_asked_about_wait_if_one_that_was_is_wrong(workspace, tmp_path):
    path = series(tmp_path, ROWS)
    statuses = send_files(workspace, path)
    wrong = next(term for term in statuses if statuses[term] == "review")
    asked = review_all(workspace, TRUTHS | {wrong: "[Xe]"})
    assert Registry(workspace.folder).records.keys() == asked - {wrong}
    send_files(workspace, path)
    review_all(workspace, TRUTHS)
    assert not any(one.review.rule for one in Registry(workspace.folder).records.values())


def test_rows_replace_programs_and_keep_their_reviews(workspace, tmp_path):
    rows = {key: ROWS[key] for key in (NITRILE, FLUORO)}
    for subject, smarts in rows.items():
        accept(workspace, subject, smarts)
    promote(workspace)
    before = Registry(workspace.base).records
    statuses = send_files(workspace, series(tmp_path, rows | {THIOL: "[U]"}, "rings/mine.py"))
    assert list(statuses.values()) == ["accepted", "accepted", "failed"]
    assert not promote(workspace).held
    after = Registry(workspace.base).records
    assert files(workspace.base) == {"rings/mine.py"}
    assert {t: one.review for t, one in after.items()} == {
        t: one.review for t, one in before.items()
    }
    assert [path.name for path in (workspace.base / "cases").iterdir()] == ["rings.json"]


def test_a_file_edited_in_place_is_compared_with_its_committed_text(workspace, shipped):
    series(workspace.base, ROWS | {SULFONAMIDE: "[#6;!$(*F)]S(=O)(=O)[#7]"})
    statuses = send_files(workspace, shipped)
    assert [term for term in statuses if statuses[term] != "accepted"] == [SULFONAMIDE[0]]
    review_all(workspace, TRUTHS)
    assert "shipped with rows that are not accepted in it: sulfonamide" in synth(
        workspace, "starter", "promote", status=1
    )
    series(workspace.base, ROWS | {SULFONAMIDE: "[#7]S(=O)(=O)[#6]"})
    assert set(send_files(workspace, shipped).values()) == {"accepted"}
    assert not promote(workspace).held
    assert "[#7]S(=O)" in Registry(workspace.base).source(NITRILE[0])


def test_an_edit_made_after_submission_is_not_overwritten(workspace, shipped):
    shipped.write_text(shipped.read_text().replace("has the group", "bears the group"))
    send_files(workspace, shipped)
    shipped.write_text(later := shipped.read_text().replace("bears", "holds"))
    assert "edited since" in promote(workspace).held[NITRILE[0]]
    assert shipped.read_text() == later


def test_a_row_can_leave_its_series_for_a_file_of_its_own(workspace, shipped, tmp_path):
    rest = series(tmp_path, {key: ROWS[key] for key in ROWS if key != THIOL})
    send_files(workspace, rest)
    assert len(promote(workspace).held) == len(ROWS) - 1
    (own := tmp_path / "amines/thiol.py").write_text(pattern_program(*THIOL, ROWS[THIOL]))
    send_files(workspace, own)
    assert not promote(workspace).held
    assert files(workspace.base) == {"amines/groups.py", "amines/thiol.py"}


def test_a_row_that_crashes_fails_no_other(workspace, tmp_path):
    path = series(tmp_path, ROWS)
    path.write_text(
        path.read_text().replace("    if atoms", '    [0][patterns == ("[#6]F",)]\n    if atoms')
    )
    statuses = send_files(workspace, path)
    assert [term for term in statuses if statuses[term] == "failed"] == [FLUORO[0]]


def test_changes_to_two_families_merge(workspace, tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-C", workspace.base, *arguments], check=True, capture_output=True)

    def ship(subject, name):
        send_files(workspace, series(tmp_path, {subject: ROWS[subject]}, name))
        review_all(workspace, TRUTHS)
        assert not promote(workspace).held
        commit(workspace.base)

    ship(NITRILE, "ions/first.py")
    ship(THIOL, "lipids/first.py")
    git("branch", "other")
    ship(NITRILE, "ions/second.py")
    git("tag", "one")
    git("checkout", "other")
    ship(THIOL, "lipids/second.py")
    git("-c", "user.name=test", "-c", "user.email=test@example.org", "rebase", "one")
    paths = {one.path for one in Registry(workspace.base).records.values()}
    assert paths == files(workspace.base) == {"ions/second.py", "lipids/second.py"}


def test_a_subfolder_of_a_submitted_folder_may_be_a_new_family(workspace, shipped, tmp_path):
    (tmp_path / "drafts").mkdir()
    series(tmp_path / "drafts", ROWS, "novel/mine.py")
    synth(workspace, "starter", "submit", tmp_path / "drafts")
    promote(workspace)
    assert files(workspace.base) == {"novel/mine.py"}
