import re
import subprocess
import sys

import pytest
from authoring import (
    ARYL_ETHER,
    ARYL_ETHER_GROUP,
    ETHER,
    ETHER_GROUP,
    accept,
    answer_line,
    review,
    send,
    send_files,
    synth,
)
from sources import pattern_program

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.programs.cases import read_cases
from molkind.programs.registry import Registry, Review
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.reviewing.review import claim_reviews, review_prompt, take_answers
from molkind.synth.shipping.promotion import promote
from molkind.synth.writing import prompting
from molkind.synth.writing.briefing import Briefing


def test_a_prompt_shows_the_definition_and_only_training_molecules(workspace, starter):
    text = Briefing(workspace, workspace.catalogue(), ARYL_ETHER[0], 50, hints=False).text()
    names = {line.split("  ")[-1] for line in text.splitlines() if line.startswith("  ")}
    assert "whose oxygen bears an aryl group" in text
    assert "Near misses" in text
    assert len(names) > 10
    assert all(starter.in_parts("train")[starter.rows[starter.resolve(name)]] for name in names)


def test_the_instructions_hold_the_toolkits_reference_and_a_valid_example(workspace):
    text = prompting.instructions()
    assert ".anchors(*patterns: str) -> frozenset[int]" in text
    assert send(workspace, re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]).status == "review"


def test_a_right_program_is_accepted_promoted_and_used(workspace):
    assert accept(workspace, ARYL_ETHER, ARYL_ETHER_GROUP).status == "accepted"
    classifier = Classifier(Options(method="programs", registry=workspace.folder))
    explanation = classifier.explain(parse("CCCCOc1ccccc1"), "aromatic ether")
    classifier.close()
    assert (explanation.reason, explanation.atoms) == ("has the group of aromatic ether", (3, 4, 5))
    assert not promote(workspace).held
    record = Registry(workspace.base).records[ARYL_ETHER[0]]
    assert record.path == "alcohols_and_ethers/aromatic_ether_35618.py"
    assert record.review == Review(("a reviewer",), own_model=False)
    assert not Registry(workspace.folder).records
    assert Registry(workspace.base).records[ARYL_ETHER[0]].provenance.route == "submit"
    assert len(read_cases(workspace.base)[ARYL_ETHER[0]]) >= 10


def test_feedback_names_missed_members_with_the_programs_reason(workspace):
    attempt = send(workspace, pattern_program(*ETHER, "[CH3]O[#6]"))
    assert attempt.status == "failed"
    assert re.search(r"(ether|furan|oxirane) -> lacks the group of ether", attempt.feedback)


def test_feedback_tells_strong_negatives_from_unfiled_matches(workspace):
    feedback = send(workspace, pattern_program("CHEBI:18310", "alkane", "[CX4]")).feedback
    strong, weak = feedback.split("disjoint class")[1].split("Unfiled matches")
    assert "but filed as" in strong
    assert "but filed as" not in weak


def test_a_review_shows_no_code_or_verdict_and_is_not_for_the_author(workspace):
    attempt = send(workspace, pattern_program(*ETHER, ETHER_GROUP))
    assert not list(claim_reviews(workspace, "a model"))
    text = review_prompt(workspace, attempt)
    assert ETHER_GROUP not in text
    assert "the group of" not in text
    assert {question.verdict for question in attempt.questions} == {True, False}


def test_a_program_that_is_too_wide_fails_review_and_cannot_dodge_it(workspace):
    wide = pattern_program(*ETHER, "[#6]O[#6]")
    assert send(workspace, wide).status == "review"
    assert review(workspace, ETHER_GROUP).status == "rejected"
    assert not Registry(workspace.folder).records
    assert "disagrees with earlier reviews" in send(workspace, wide).feedback
    dodge = send(workspace, pattern_program(*ETHER, "[#6]O[#6]", exact=False))
    assert "mended, not made indicative" in dodge.feedback
    assert accept(workspace, ETHER, ETHER_GROUP).status == "accepted"


def test_files_are_scored_after_those_that_they_need_by_way_of_another(workspace, tmp_path):
    def voter(subject, smarts, body=""):
        return pattern_program(*subject, smarts, body=body, exact=False)

    send(workspace, voter(ARYL_ETHER, ARYL_ETHER_GROUP))
    send(
        workspace,
        voter(("CHEBI:30879", "alcohol"), "[OH][CX4]", "molecule.verdict('aromatic ether')"),
    )
    accept_waiting(workspace)
    first, last = tmp_path / "ether.py", tmp_path / "aryl_ether.py"
    first.write_text(voter(ETHER, ETHER_GROUP, "molecule.verdict('alcohol')"))
    last.write_text(voter(ARYL_ETHER, ARYL_ETHER_GROUP, "molecule.has('O')"))
    assert set(send_files(workspace, first, last).values()) == {"accepted"}


@pytest.mark.parametrize(("truth", "status"), [("O-[CX4]", "accepted"), ("[OH]", "rejected")])
def test_a_disputed_member_counts_only_if_the_reviewer_agrees(workspace, truth, status):
    smarts = "[OH][CX4;!$(*c);!$(*C=C)]"
    source = pattern_program("CHEBI:30879", "alcohol", smarts)
    assert send(workspace, source).status == "failed"
    assert send(workspace, source, dispute=True).disputes_needed > 0
    assert review(workspace, smarts if status == "accepted" else truth).status == status
    if status == "accepted":
        assert Registry(workspace.folder).records["CHEBI:30879"].scores.recall < 0.95


def test_incomplete_answers_are_refused_and_undecided_ones_pass_nothing(workspace):
    send(workspace, pattern_program(*ETHER, ETHER_GROUP))
    attempt = next(claim_reviews(workspace, "a reviewer"))
    name = review_prompt(workspace, attempt).split()[1]
    (error,) = take_answers(workspace, f"{name} 1y", "a reviewer")
    assert isinstance(error, MolkindError)
    assert "no answer for 2, 3" in str(error)
    shrugs = " ".join(f"{number + 1}?" for number in range(len(attempt.questions)))
    assert take_answers(workspace, f"{name} {shrugs}", "a reviewer")[0].status == "review"
    next(claim_reviews(workspace, "another"))
    assert take_answers(workspace, f"{name} {shrugs}", "another")[0].status == "rejected"


def test_an_ancestor_that_failed_review_refuses_no_child(workspace):
    send(workspace, pattern_program(*ETHER, ETHER_GROUP))
    wider = pattern_program(*ARYL_ETHER, "cO")
    assert "ancestor 'ether' refuses" in send(workspace, wider).feedback
    review(workspace, "[Xe]")
    assert send(workspace, wider).status == "review"


def test_a_child_is_accepted_only_after_its_genus(workspace):
    send(workspace, pattern_program(*ETHER, ETHER_GROUP))
    next(claim_reviews(workspace, "a slow reviewer"))
    assert accept(workspace, ARYL_ETHER, ARYL_ETHER_GROUP, within="ether").status == "waiting"
    review(workspace, ETHER_GROUP, "a slow reviewer")
    assert set(Registry(workspace.folder).records) == {ETHER[0], ARYL_ETHER[0]}


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (pattern_program(*ARYL_ETHER, "cO"), "ancestor 'ether' refuses"),
        (pattern_program(*ARYL_ETHER, ARYL_ETHER_GROUP, screen="[CH3]O"), "a screen refuses"),
        (pattern_program(*ARYL_ETHER, "cO", within="nothing"), "'nothing' has no program"),
        (pattern_program(*ARYL_ETHER, "cO", body="[][0]"), "IndexError"),
        (pattern_program(*ARYL_ETHER, "cO", body="open('x')"), "open is not allowed"),
        (pattern_program(*ARYL_ETHER, "C", exact=False), "needs an F1"),
        (pattern_program("CHEBI:35618", "aryl ether", "cO"), "is 'aromatic ether'"),
        (pattern_program("CHEBI:0", "nothing", "cO"), "no class CHEBI:0"),
        (
            pattern_program(
                *ARYL_ETHER,
                "cO",
                body="['COc1ccccc1', 'CCOc1ccccc1', 'COc1ccccc1OC', 'COc1ccccc1O']",
            ),
            "lists the structures",
        ),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_each_rule_of_acceptance_is_enforced(workspace, source, problem):
    accept(workspace, ETHER, ETHER_GROUP)
    attempt = send(workspace, source)
    assert attempt.status == "failed"
    assert problem in attempt.feedback


def test_a_version_that_behaves_the_same_needs_no_new_review(workspace):
    accept(workspace, ETHER, ETHER_GROUP)
    assert send(workspace, pattern_program(*ETHER, ETHER_GROUP, screen="O")).status == "waiting"
    accept_waiting(workspace)
    assert len(list(workspace.folder.glob("*/*.py"))) == 1


def test_a_program_edited_after_acceptance_is_not_run(workspace):
    accept(workspace, ETHER, ETHER_GROUP)
    (path,) = workspace.folder.glob("*/*.py")
    path.write_text(path.read_text() + "\n")
    with pytest.raises(MolkindError, match="changed since it was accepted"):
        Registry(workspace.folder).source(ETHER[0])


def test_authors_working_at_once_lose_nothing(workspace, tmp_path):
    patterns = {"nitrile": "C#N", "thiol": "[SH]", "organofluorine compound": "F"}
    options = ["--ontology=starter", f"--registry={workspace.folder}", f"--base={workspace.base}"]
    authors = []
    for name, smarts in patterns.items():
        path = tmp_path / f"{name}.py"
        path.write_text(
            pattern_program(workspace.ontology.resolve(name), name, smarts, exact=False)
        )
        command = [sys.executable, "-m", "molkind", "synth", "submit", path, *options]
        authors.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    assert all(": accepted" in author.communicate()[0] for author in authors)
    assert {r.declaration.name for r in Registry(workspace.folder).records.values()} == set(
        patterns
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_programs_and_answers_are_read_as_windows_saves_them(workspace, tmp_path, encoding):
    program, answers = tmp_path / "ether.py", tmp_path / "answers.txt"
    program.write_text(
        '"""Éther."""\n' + pattern_program(*ETHER, ETHER_GROUP), encoding, newline="\r\n"
    )
    synth(workspace, "starter", "submit", program)
    line = answer_line(synth(workspace, "starter", "review", "--no-instructions"), ETHER_GROUP)
    answers.write_text(f"Voilà:\n{line}\n", encoding, newline="\r\n")
    assert "accepted" in synth(workspace, "starter", "review", "--answers", answers)
    assert "Éther" in Registry(workspace.folder).source(ETHER[0])
