"""Reviewers' answers, kept beside a registry as test cases for every later version of a program."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from molkind.base.files import read_versioned, write_versioned
from molkind.ontology.hierarchy import id_order
from molkind.programs.registry import EARLIER_REVIEWER, Record

FORMAT = 2
CASES = "cases"
CORRECTED = "corrected: "
_FIRST_FORMAT = "cases.json"
NO_FAMILY = "entities"


class Answer(NamedTuple):
    """One reviewer's opinion of one molecule. `member` is None where they cannot decide."""

    reviewer: str
    member: bool | None
    note: str = ""


# By molecule, oldest first. A molecule is a term's id or, if no term has it, its canonical SMILES.
Answers = dict[str, list[Answer]]


def is_term_id(molecule: str) -> bool:
    """Whether a case names its molecule by id rather than by SMILES."""
    return bool(re.fullmatch(r"[A-Za-z][\w.-]+:[\w.-]+", molecule))


def is_correction(answer: Answer) -> bool:
    """Whether a maintainer gave the answer, in place of all earlier ones."""
    return answer.note.startswith(CORRECTED)


def ruling(answers: Iterable[Answer]) -> bool | None:
    """The first decided answer stands, unless more reviewers say the opposite."""
    decided = [answer.member for answer in answers if answer.member is not None]
    return max(decided, key=decided.count) if decided else None


def rulings(answers: Mapping[str, Sequence[Answer]]) -> dict[str, bool]:
    """Whether each molecule that has been decided is a member."""
    return {key: member for key, given in answers.items() if (member := ruling(given)) is not None}


def read_cases(folder: Path) -> dict[str, dict[str, bool]]:
    """By class, whether each molecule is a member."""
    return {class_id: rulings(answers) for class_id, answers in read_answers(folder).items()}


def read_answers(folder: Path) -> dict[str, Answers]:
    """By class, every stored answer."""
    found: dict[str, Answers] = {}
    if (first := folder / _FIRST_FORMAT).exists():
        for class_id, entry in read_versioned(first, 1)["classes"].items():
            members = dict.fromkeys(entry["yes"], True) | dict.fromkeys(entry["no"], False)
            found[class_id] = {key: [Answer(EARLIER_REVIEWER, members[key])] for key in members}
    for path in _files(folder):
        for class_id, molecules in read_versioned(path, FORMAT).items():
            found[class_id] = {key: [Answer(*one) for one in molecules[key]] for key in molecules}
    return found


def write_answers(
    folder: Path, answers: Mapping[str, Answers], records: Mapping[str, Record]
) -> None:
    """Replace a registry's cases: a file for each family of the `records`, a line for each case."""
    families: dict[str, dict[str, object]] = defaultdict(dict)
    for class_id in sorted(filter(answers.get, answers), key=id_order):
        family = Path(records[class_id].path).parent.name if class_id in records else ""
        families[family or NO_FAMILY][class_id] = {
            key: [list(answer) if answer.note else answer[:2] for answer in given]
            for key, given in sorted(answers[class_id].items())
        }
    for family, classes in families.items():
        write_versioned(folder / CASES / f"{family}.json", FORMAT, classes)
    for path in _files(folder):
        if path.stem not in families:
            path.unlink()
    (folder / _FIRST_FORMAT).unlink(missing_ok=True)


def _files(folder: Path) -> list[Path]:
    return sorted((folder / CASES).glob("[!.]*.json"))
