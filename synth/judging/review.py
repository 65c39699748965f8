"""The review: a prompt with no code and no verdicts, its answers, and what follows from them."""

import re
from collections.abc import Collection, Iterator

import numpy as np

from molkind.base.errors import MolkindError
from molkind.prompts.rendering import render
from molkind.synth.judging.scoring import disagreement
from molkind.synth.ledger.attempts import Answer, Attempt, Question
from molkind.synth.workspace import Workspace, consensus

_LINE = re.compile(
    r"(?P<class_id>[\w.-]+:[\w.-]+)/(?P<hash>[0-9a-f]{8})\b(?P<answers>[^#]*)#?(?P<note>.*)"
)
_ANSWER = re.compile(r"(\d+)\s*[.:=)]?\s*(y(?:es)?\b|no?\b|\?)", re.IGNORECASE)


def review_id(attempt: Attempt) -> str:
    """Names a review by its class and the hash of the source that it is bound to."""
    assert attempt.record
    return f"{attempt.class_id}/{attempt.record.provenance.source_hash[:8]}"


def open_questions(workspace: Workspace, attempt: Attempt) -> dict[int, Question]:
    """By number, the questions that still lack an opinion."""
    answers = workspace.answers(attempt.class_id)
    return {
        number: question
        for number, question in enumerate(attempt.questions, 1)
        if len(answers.get(question.molecule, ())) < question.opinions
    }


def claim_reviews(
    workspace: Workspace, reviewer: str, class_ids: Collection[str] = ()
) -> Iterator[Attempt]:
    """Reserve in turn what this reviewer may do. Needed classes, and large ones, go first."""
    pending = workspace.ledger.with_status("review")
    needed = {
        name
        for attempt in pending + workspace.ledger.with_status("waiting")
        if attempt.record
        for name in attempt.record.declaration.within + attempt.record.declaration.uses
    }
    pending.sort(key=lambda one: -one.record.scores.members if one.record else 0)
    pending.sort(key=lambda one: workspace.ontology.names.get(one.class_id) not in needed)
    for attempt in pending:
        if attempt.author == reviewer or (class_ids and attempt.class_id not in class_ids):
            continue
        answers = workspace.answers(attempt.class_id)
        questions = open_questions(workspace, attempt).values()
        earlier = {a.reviewer for one in questions for a in answers.get(one.molecule, ())}
        if not questions:
            judge_review(workspace, attempt)
        elif reviewer not in earlier and workspace.ledger.claim(attempt, reviewer):
            yield attempt


def review_prompt(workspace: Workspace, attempt: Attempt) -> str:
    """What the reviewer is shown of one class. It follows `review_instructions`."""
    assert attempt.record
    evidence, class_id = workspace.evidence, attempt.class_id
    rows = workspace.ontology.rows
    doubtful = [question.molecule for question in attempt.questions]
    doubtful += [key for key, member in workspace.cases(class_id).items() if not member]
    members = evidence.required(class_id)[0]
    members = members[~np.isin(members, [rows[key] for key in doubtful if key in rows])]
    return render(
        "review",
        review_id=review_id(attempt),
        subject=evidence.subject(class_id),
        scope=attempt.record.declaration.scope,
        members=[evidence.example(row) for row in evidence.nearest(members, 2, like=members)],
        questions=open_questions(workspace, attempt).items(),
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
    """Pass or reject the attempt, once all its questions are answered."""
    if attempt.status != "review" or open_questions(workspace, attempt):
        return attempt
    answers = workspace.answers(attempt.class_id)
    opinions = [(one, consensus(answers[one.molecule])) for one in attempt.questions]
    faults = [
        f"  {number}. {one.smiles}  {one.name} -> {disagreement(one.verdict, one.reason)}"
        for number, (one, member) in enumerate(opinions, 1)
        if member == (not one.verdict)
    ]
    disputes = sum(one.missed_member and member is False for one, member in opinions)
    cases = workspace.cases(attempt.class_id)
    assert attempt.record
    if faults:
        faults.insert(0, "Problem: the reviewer disagrees on:")
    elif disputes < attempt.disputes_needed:
        faults = [
            f"Problem: {disputes} missed members were found misfiled, not {attempt.disputes_needed}"
        ]
    elif 2 * len(cases) <= len(answers):
        faults = ["Problem: the reviewer could not decide most molecules from their structure"]
    elif not attempt.record.scores.found and not any(cases.values()):
        faults = ["Problem: neither the labels nor the review show a single member"]
    if not faults:
        return workspace.ledger.update(attempt, "waiting")
    notes = {answer.note for one, _ in opinions for answer in answers[one.molecule]} - {""}
    faults += [f"Reviewer's note: {note}" for note in sorted(notes)]
    return workspace.ledger.update(attempt, "rejected", "\n".join(faults))


def _take_line(workspace: Workspace, line: re.Match[str], reviewer: str) -> Attempt:
    wanted = f"{line['class_id']}/{line['hash']}"
    history = workspace.ledger.history(line["class_id"])
    versions = [one for one in history if one.questions and review_id(one) == wanted]
    claimed = [one for one in versions if workspace.ledger.claimant(one) == reviewer]
    if not claimed:
        raise MolkindError(f"{wanted}: no such review was shown to {reviewer}")
    attempt = claimed[-1]
    given = {int(number): word[0].lower() for number, word in _ANSWER.findall(line["answers"])}
    lacking = open_questions(workspace, attempt).keys() - given.keys()
    unknown = given.keys() - range(1, len(attempt.questions) + 1)
    if lacking or unknown:
        fault = "no answer for" if lacking else "no question numbered"
        raise MolkindError(f"{wanted}: {fault} {', '.join(map(str, sorted(lacking or unknown)))}")
    note = line["note"].strip()
    answers = {
        attempt.questions[number - 1].molecule: Answer(
            reviewer, {"y": True, "n": False}.get(word), note
        )
        for number, word in given.items()
    }
    workspace.ledger.add_answers(attempt, answers)
    return judge_review(workspace, attempt)
