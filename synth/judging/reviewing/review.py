"""The review: a prompt with no code and no verdicts, its answers, and what follows from them."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from molkind.base.errors import MolkindError
from molkind.programs.cases import Answer, Answers, is_term_id, ruling, rulings
from molkind.programs.registry import Review
from molkind.prompts.rendering import render
from molkind.synth.judging.candidate import disagreement
from molkind.synth.judging.evidence import without
from molkind.synth.ledger.attempts import Attempt, Question
from molkind.synth.ledger.opinions import is_open
from molkind.synth.workspace import Workspace

_LINE = re.compile(
    r"(?P<class_id>[\w.-]+:[\w.-]+)/(?P<hash>[0-9a-f]{8})\b(?P<answers>[^#]*)#?(?P<note>.*)"
)
_ANSWER = re.compile(r"(\d+)\s*[.:=)]?\s*(y(?:es)?\b|no?\b|\?)", re.IGNORECASE)
_NUMBERED_NOTE = re.compile(r"(\d+(?:\s*(?:,|and|&)\s*\d+)*)[:.]?\s+(.*)")
# A review with more questions than this shows a second filed member.
_SHORT_REVIEW = 6


def review_id(attempt: Attempt) -> str:
    """Names a review by its class and the hash of the source that it is bound to."""
    assert attempt.record
    return f"{attempt.class_id}/{attempt.record.provenance.source_hash[:8]}"


def model_of(name: str) -> str:
    """The model in an author's or a reviewer's name, which may go on in brackets."""
    return name.partition(" (")[0].strip().casefold()


def open_questions(
    workspace: Workspace, attempt: Attempt, reviewer: str | None = None
) -> dict[int, Question]:
    """By number, the questions that need another opinion, and that this reviewer has not had."""
    answers = workspace.answers(attempt.class_id)
    return {
        number: question
        for number, question in enumerate(attempt.questions, 1)
        if is_open(question, given := answers.get(question.molecule, []))
        and all(answer.reviewer != reviewer for answer in given)
    }


def claim_reviews(
    workspace: Workspace, reviewer: str, class_ids: Collection[str] = ()
) -> Iterator[Attempt]:
    """Reserve in turn what this reviewer may do, with the rows of a series together."""
    for attempt in workspace.ledger.with_status("review"):
        if attempt.author == reviewer or (class_ids and attempt.class_id not in class_ids):
            continue
        undecided = judge_review(workspace, attempt).status == "review"
        due = undecided and open_questions(workspace, attempt, reviewer)
        if due and workspace.ledger.claim(attempt, reviewer):
            yield attempt


def review_prompt(workspace: Workspace, attempt: Attempt) -> str:
    """What the reviewer who holds it is shown of one class. It follows `review_instructions`."""
    assert attempt.record
    evidence, class_id, rows = workspace.evidence, attempt.class_id, workspace.ontology.rows
    questions = open_questions(workspace, attempt, workspace.ledger.claimant(attempt))
    doubtful = [question.molecule for question in attempt.questions]
    doubtful += [key for key, member in workspace.cases(class_id).items() if not member]
    members = without(
        evidence.required(class_id)[0], [rows[key] for key in doubtful if key in rows]
    )
    shown = evidence.nearest(members, 1 + (len(questions) > _SHORT_REVIEW), like=members)
    return render(
        "review",
        review_id=review_id(attempt),
        subject=evidence.subject(class_id),
        scope=attempt.record.declaration.scope,
        members=[evidence.example(row) for row in shown],
        questions=questions.items(),
    )


def take_answers(workspace: Workspace, text: str, reviewer: str) -> list[Attempt | MolkindError]:
    """Record each line of answers in the text. A faulty line gives an error and stops nothing."""
    lines = [found for line in text.splitlines() if (found := _LINE.search(line))]
    if not lines:
        raise MolkindError("there is no line of answers, such as: CHEBI:35618/0a1b2c3d 1y 2n 3?")
    outcomes: list[Attempt | MolkindError] = []
    for line in lines:
        try:
            outcomes.append(_take_line(workspace, line, reviewer))
        except MolkindError as error:
            outcomes.append(error)
    return outcomes


def judge_review(workspace: Workspace, attempt: Attempt) -> Attempt:
    """Reject the attempt once an answer is settled against it, or pass it once none is open."""
    if attempt.status != "review":
        return attempt
    assert attempt.record
    answers, undecided = workspace.answers(attempt.class_id), open_questions(workspace, attempt)
    faults = list(_disagreements(attempt, answers, undecided))
    if faults:
        faults.insert(0, "Problem: the reviewer disagrees on:")
    elif undecided:
        return attempt
    if faults := faults or list(_shortfalls(attempt, answers)):
        return workspace.ledger.update(replace(attempt, feedback="\n".join(faults)), "rejected")
    reviewers = [
        answer.reviewer
        for question in attempt.questions
        for answer in answers[question.molecule]
        if answer.member == question.verdict
    ]
    record = replace(attempt.record, review=review_by(reviewers, attempt.author))
    return workspace.ledger.update(replace(attempt, record=record), "waiting")


def review_by(reviewers: Iterable[str], author: str) -> Review:
    """The record of a review that these reviewers passed."""
    names = tuple(sorted(set(reviewers)))
    return Review(names, own_model=model_of(author) in map(model_of, names))


def _disagreements(attempt: Attempt, answers: Answers, undecided: Collection[int]) -> Iterator[str]:
    for number, one in enumerate(attempt.questions, 1):
        given = answers.get(one.molecule, [])
        if number not in undecided and ruling(given) == (not one.verdict):
            notes = "".join(f" ({answer.note})" for answer in given if answer.note)
            remark = disagreement(one.verdict, one.reason)
            yield f"  {number}. {one.smiles}  {one.name} -> {remark}{notes}"


def _shortfalls(attempt: Attempt, answers: Answers) -> Iterator[str]:
    """Why a review that found no fault still does not pass the program."""
    assert attempt.record
    cases, asked = rulings(answers), attempt.questions
    misfiled = sum(one.purpose == "missed" and cases.get(one.molecule) is False for one in asked)
    changes = [one for one in asked if one.purpose == "difference" and is_term_id(one.molecule)]
    if misfiled < attempt.disputes_needed:
        yield f"Problem: {misfiled} missed members are misfiled, not {attempt.disputes_needed}"
    elif 2 * len(cases) <= len(answers):
        yield "Problem: the reviewers could not decide most molecules from their structure"
    elif not attempt.record.scores.found and not any(cases.values()):
        yield "Problem: the class has no filed member, and the reviewer saw none among the matches"
    elif {one.verdict for one in changes} - {
        one.verdict for one in changes if one.molecule in cases
    }:
        yield "Problem: no reviewer could bear out how it differs from the program that it replaces"


def _take_line(workspace: Workspace, line: re.Match[str], reviewer: str) -> Attempt:
    wanted, ledger = f"{line['class_id']}/{line['hash']}", workspace.ledger
    history = ledger.history(line["class_id"])
    versions = [one for one in history if one.record and one.questions and review_id(one) == wanted]
    claimed = [one for one in versions if ledger.claimant(one) == reviewer]
    if not claimed:
        raise MolkindError(f"{wanted}: no such review was shown to {reviewer}")
    attempt = claimed[-1]
    assert attempt.record
    given = {int(number): word[0].lower() for number, word in _ANSWER.findall(line["answers"])}
    due = open_questions(workspace, attempt, reviewer)
    lacking, unknown = (
        due.keys() - given.keys(),
        given.keys() - range(1, len(attempt.questions) + 1),
    )
    if lacking or unknown:
        fault = "no answer for" if lacking else "no question numbered"
        raise MolkindError(f"{wanted}: {fault} {', '.join(map(str, sorted(lacking or unknown)))}")
    notes = notes_by_number(line["note"], due)
    answers = {
        question.molecule: Answer(
            reviewer, {"y": True, "n": False}.get(given[number]), notes[number]
        )
        for number, question in due.items()
    }
    ledger.add_answers(attempt.class_id, answers, attempt.record.provenance.ontology_release)
    ledger.release(attempt, reviewer)
    # The answers may settle a version that has taken this one's place.
    for later in history:
        if later.id > attempt.id:
            judge_review(workspace, later)
    return judge_review(workspace, attempt)


def notes_by_number(text: str, numbers: Collection[int]) -> dict[int, str]:
    """Each remark goes to the questions whose numbers it begins with.

    One with no number goes where the last did, and the first to all.
    """
    notes: dict[int, list[str]] = {number: [] for number in numbers}
    meant = set(numbers)
    for remark in filter(None, map(str.strip, text.split(";"))):
        if found := _NUMBERED_NOTE.fullmatch(remark):
            meant = notes.keys() & map(int, re.findall(r"\d+", found[1]))
        for number in meant:
            notes[number].append(found[2] if found else remark)
    return {number: "; ".join(remarks) for number, remarks in notes.items()}
