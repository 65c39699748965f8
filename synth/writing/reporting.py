"""What came of a run, class by class, and as Markdown for a pull request."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from molkind.programs.registry import Record
from molkind.prompts.rendering import render
from molkind.synth.judging.series_text import text_of
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.ledger.journal import Journal, Run, Task
from molkind.synth.workspace import Workspace
from molkind.synth.writing.budget import Spend
from molkind.synth.writing.choosing import is_decline, worth
from molkind.synth.writing.search import Settings

_RESULTS = {
    "accepted": "accepted",
    "review": "awaits review",
    "waiting": "passed, not yet stored",
    "superseded": "not replaced",
}
FAILED, NO_DRAFT, UNFINISHED = "failed", "no draft", "unfinished"


@dataclass(frozen=True)
class Outcome:
    """`attempt` is the one that passed, or else the best. `disputes` are misfiled members.

    `decline` is the line with which the last model gave the class up, if it did.
    """

    task: Task
    name: str
    result: str
    attempts: int
    attempt: Attempt | None
    disputes: list[str]
    spent: Spend
    decline: str

    @property
    def new(self) -> Record | None:
        """The record of the program that met the scores."""
        return self.attempt.record if self.attempt and self.attempt.status in _RESULTS else None

    @property
    def diff(self) -> str:
        """From the program that the class had to the new one."""
        sources: tuple[str, ...]
        sources = self.task.before_source, self.attempt.source if self.attempt else ""
        if self.new and self.new.declaration.series:
            sources = tuple(text_of(one).abridged([self.task.class_id]) for one in sources)
        before, after = (source.splitlines() for source in sources)
        return "\n".join(difflib.unified_diff(before, after, "before", "after", lineterm=""))


def outcomes(workspace: Workspace, journal: Journal, run: Run) -> list[Outcome]:
    """One for each class, in the plan's order."""
    found = []
    for task in run.tasks:
        steps = journal.steps(run.id, task.class_id)
        tried = [workspace.ledger.attempt(step.attempt) for step in steps]
        if tried and tried[-1].status in _RESULTS:
            best: Attempt | None = tried[-1]
            result = _RESULTS[tried[-1].status]
        else:
            best = max(tried, key=lambda one: (worth(one), -len(one.source)), default=None)
            result = UNFINISHED if task.level >= run.levels_done else FAILED if tried else NO_DRAFT
        name, spent = workspace.ontology.names[task.class_id], journal.spent(run.id, task.class_id)
        disputes = _disputes(workspace, task.class_id, tried)
        decline = tried[-1].feedback if tried and is_decline(tried[-1]) else ""
        found.append(Outcome(task, name, result, len(tried), best, disputes, spent, decline))
    return found


def summary(journal: Journal, run: Run, results: Sequence[Outcome]) -> str:
    """The counts of results, and what the run used."""
    counts = Counter(one.result for one in results).most_common()
    text = f"Run {run.id}: {', '.join(f'{n} {result}' for result, n in counts) or 'nothing to do'}."
    settings, lost = Settings.from_json(run.settings), journal.spent(run.id, lost=True)
    if settings.models:
        text += f" Used {journal.spent(run.id).words(priced=settings.priced)}."
    if lost.calls:
        text += (
            f" Of that, calls with no reply count at most: {lost.words(priced=settings.priced)}."
        )
    return text


def markdown(
    workspace: Workspace, journal: Journal, run: Run, results: Sequence[Outcome], stopped: str = ""
) -> str:
    """The report. `stopped` says why the run ended early."""
    return render(
        "run_report",
        summary=summary(journal, run, results),
        stopped=stopped,
        release=workspace.ontology.release,
        settings=Settings.from_json(run.settings),
        outcomes=results,
        escaped=_escaped,
        fenced=_fenced,
    )


def _disputes(workspace: Workspace, class_id: str, tried: Sequence[Attempt]) -> list[str]:
    asked = {one.molecule: one for attempt in tried for one in attempt.questions}
    cases = workspace.cases(class_id) if asked else {}
    return [
        f"{key} {question.name}"
        for key, question in asked.items()
        if question.purpose == "missed" and cases.get(key) is False
    ]


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#@&$~])", r"\\\1", " ".join(text.split()))


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text}\n{fence}"
