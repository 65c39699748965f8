"""When reviewers' answers on a molecule settle it."""

from collections.abc import Sequence

from molkind.programs.cases import Answer, is_correction, ruling
from molkind.synth.ledger.attempts import Question

# A molecule that so many reviewers cannot decide is left undecided.
_UNDECIDED = 2
_MOST_OPINIONS = 4


def can_be_disputed(answers: Sequence[Answer]) -> bool:
    """Whether the ruling rests on one reviewer. Two others, who both differ, overturn it."""
    backing = sum(answer.member == ruling(answers) for answer in answers)
    return backing < 2 and len(answers) < _MOST_OPINIONS


def is_open(question: Question, answers: Sequence[Answer]) -> bool:
    """Whether it needs another reviewer. A "?" passes it on, unless that is a correction."""
    member = ruling(answers)
    if member is None:
        return len(answers) < _UNDECIDED and not any(map(is_correction, answers))
    return question.purpose == "dispute" and member != question.verdict and can_be_disputed(answers)
