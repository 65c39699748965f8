"""Takes a program from any author through scoring, and on to review or acceptance."""

import subprocess
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from ruff.__main__ import find_ruff_bin

from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.program import Program, ProgramError, source_hash
from molkind.programs.registry import Provenance, Record
from molkind.prompts.rendering import PROMPT_VERSION, render
from molkind.synth.catalogue import Catalogue
from molkind.synth.evidence import class_hash
from molkind.synth.families import program_path
from molkind.synth.ledger import Attempt, Question
from molkind.synth.questions import choose_questions
from molkind.synth.review import judge_review
from molkind.synth.scoring import Scorer
from molkind.synth.workspace import Workspace

_RUFF = ("--isolated", "--quiet", "--no-cache", "--stdin-filename=program.py", "--line-length=100")
_IMPORT_ORDER = ("--select=I,F401", "--config=lint.isort.known-first-party=['molkind']")


@dataclass(frozen=True, slots=True)
class Author:
    """Who wrote a program, and by which route: "run", "submit" or "drafter"."""

    name: str
    route: str = "submit"


def submit(
    workspace: Workspace,
    catalogue: Catalogue,
    source: str,
    author: Author,
    *,
    class_id: str | None = None,
    dispute: bool = False,
) -> Attempt:
    """Score a source and record the attempt. `class_id` is the class that was asked for.

    One that needs no more review is left "waiting": `Workspace.accept_waiting` stores it.
    """
    source = tidied(source)
    try:
        program = Program.from_source(source)
        declared = program.declaration.class_id
        if class_id not in (None, declared):
            raise ProgramError(f"the program must be for {class_id}, not {declared}")
        if declared not in workspace.ontology:
            raise ProgramError(f"the ontology has no class {declared}")
    except ProgramError as error:
        failed = Attempt(class_id or "", author.name, "failed", source, f"Problem: {error}")
        return workspace.ledger.add(failed)
    scorer = Scorer(workspace, catalogue, program, dispute=dispute)
    attempt = workspace.ledger.add(_assess(scorer, author))
    return judge_review(workspace, attempt) if attempt.status == "review" else attempt


def submit_files(
    workspace: Workspace, paths: Iterable[Path], author: Author, *, dispute: bool = False
) -> Iterator[tuple[Path, Attempt]]:
    """Submit each file after those that it builds on or lies below, and accept what is ready."""
    sources = {path: path.read_text(encoding="utf-8-sig", errors="replace") for path in paths}
    catalogue = workspace.catalogue()
    ready = []
    try:
        for path in _in_order(sources, workspace.ontology):
            attempt = submit(workspace, catalogue, sources[path], author, dispute=dispute)
            if attempt.record:
                catalogue = catalogue.including(Program(attempt.record.declaration, attempt.source))
            if attempt.status == "waiting":
                ready.append((path, attempt))
            else:
                yield path, attempt
    finally:
        if ready:
            workspace.accept_waiting()
    for path, attempt in ready:
        yield path, workspace.ledger.attempt(attempt.id)


def _in_order(sources: Mapping[Path, str], hierarchy: Hierarchy) -> list[Path]:
    declared = {}
    for path, source in sources.items():
        with suppress(ProgramError):
            declared[path] = Program.from_source(source).declaration
    paths = {key: path for path, one in declared.items() for key in (one.name, one.class_id)}

    def depth(path: Path) -> int:
        class_id = declared[path].class_id if path in declared else ""
        return len(hierarchy.ancestors(class_id)) if class_id in hierarchy else 0

    ordered: dict[Path, None] = {}
    visited: set[Path] = set()

    def place(path: Path) -> None:
        if path not in visited:
            visited.add(path)
            for name in declared[path].within + declared[path].uses if path in declared else ():
                place(paths.get(name, path))
            ordered[path] = None

    for path in sorted(sources, key=depth):
        place(path)
    return list(ordered)


def tidied(source: str) -> str:
    """The source with its imports sorted and its layout standard, so that diffs show substance."""
    for step in (("check", "--fix-only", *_IMPORT_ORDER), ("format",)):
        command = [find_ruff_bin(), *step, *_RUFF]
        done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
        source = done.stdout if done.returncode == 0 else source
    return source


def record_of(scorer: Scorer, author: Author) -> Record:
    """The manifest record of a program that has been swept."""
    assert scorer.report.scores
    ontology, class_id = scorer.evidence.ontology, scorer.class_id
    provenance = Provenance(
        author=author.name,
        route=author.route,
        prompt_version=PROMPT_VERSION,
        ontology_release=ontology.release,
        source_hash=source_hash(scorer.program.source),
        class_hash=class_hash(ontology, class_id),
        inputs_hash=scorer.catalogue.inputs_hash(class_id),
    )
    path = program_path(ontology, class_id)
    return Record(scorer.declared, path, scorer.report.scores, provenance)


def _assess(scorer: Scorer, author: Author) -> Attempt:
    report, exact = scorer.run(), scorer.declared.exact
    history = scorer.workspace.ledger.history(scorer.class_id)
    if not exact and any(_disagreed(scorer, earlier) for earlier in history):
        report.problems.append("a program that failed review is mended, not made indicative")
    questions: tuple[Question, ...] | None = None
    if exact and not report.problems:
        try:
            questions = _review_questions(scorer, history)
        except ProgramError as error:
            report.problems.append(str(error))
    feedback = render("feedback", report=report)
    source, score = scorer.program.source, report.score(exact=exact)
    attempt = Attempt(scorer.class_id, author.name, "failed", source, feedback, score)
    if report.problems:
        return attempt
    return replace(
        attempt,
        status="waiting" if questions is None else "review",
        record=record_of(scorer, author),
        matches_key=report.matches_key,
        disputes_needed=report.disputes_needed,
        questions=questions or (),
    )


def _review_questions(scorer: Scorer, history: list[Attempt]) -> tuple[Question, ...] | None:
    """None for a version that behaves as one that passed: on the corpus and on every case."""
    report = scorer.report
    reviewed = [one for one in history if one.status in ("rejected", "waiting", "accepted")]
    last = reviewed[-1] if reviewed else None
    earlier = scorer.workspace.sweeps.stored(last.matches_key or "") if last else None
    if (
        last
        and last.record
        and last.status != "rejected"
        and (last.record.declaration.exact, last.record.declaration.scope)
        == (True, scorer.declared.scope)
        and earlier is not None
        and np.array_equal(earlier, report.matches)
        and not (report.contested or report.disputes_needed)
    ):
        return None
    return choose_questions(scorer, earlier)


def _disagreed(scorer: Scorer, attempt: Attempt) -> bool:
    """Whether a review found the attempt wrong, as opposed to finding the class undecidable."""
    return attempt.status == "rejected" and any(
        scorer.cases.get(question.molecule) == (not question.verdict)
        for question in attempt.questions
    )
