"""Takes a program from any author through scoring, and on to review or acceptance."""

import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from ruff.__main__ import find_ruff_bin

from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.program import Declaration, Program, ProgramError, source_hash
from molkind.programs.registry import Provenance, Record
from molkind.prompts.rendering import PROMPT_VERSION, render
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import class_hash
from molkind.synth.judging.questions import choose_questions
from molkind.synth.judging.review import judge_review
from molkind.synth.judging.scoring import Scorer, try_out_together
from molkind.synth.ledger.attempts import Attempt, Question
from molkind.synth.shipping.families import program_path
from molkind.synth.workspace import Workspace

_RUFF = ("--isolated", "--quiet", "--no-cache", "--line-length=100")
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
    return next(_submit_all(workspace, catalogue, [source], author, class_id, dispute))[1]


def submit_files(
    workspace: Workspace, paths: Sequence[Path], author: Author, *, dispute: bool = False
) -> Iterator[tuple[Path, Attempt]]:
    """Submit the files together, and accept those that need no more review."""
    sources = [path.read_text(encoding="utf-8-sig", errors="replace") for path in paths]
    catalogue = workspace.catalogue()
    ready = []
    try:
        for index, attempt in _submit_all(workspace, catalogue, sources, author, None, dispute):
            if attempt.status == "waiting":
                ready.append((paths[index], attempt))
            else:
                yield paths[index], attempt
    finally:
        if ready:
            workspace.accept_waiting()
    for path, attempt in ready:
        yield path, workspace.ledger.attempt(attempt.id)


def _submit_all(
    workspace: Workspace,
    catalogue: Catalogue,
    sources: Sequence[str],
    author: Author,
    class_id: str | None,
    dispute: bool,
) -> Iterator[tuple[int, Attempt]]:
    programs = {}
    for index, source in enumerate(tidied(sources)):
        try:
            programs[index] = _read(source, workspace.ontology, class_id)
        except ProgramError as error:
            failed = Attempt(class_id or "", author.name, "failed", source, f"Problem: {error}")
            yield index, workspace.ledger.add(failed)
    declared = {index: one.declaration for index, one in programs.items()}
    order = _in_order(declared, catalogue, workspace.ontology)
    scorers = try_out_together(
        workspace, catalogue, map(programs.__getitem__, order), dispute=dispute
    )
    for index, scorer in zip(order, scorers, strict=True):
        scorer.finish(catalogue)
        attempt = workspace.ledger.add(_attempt(scorer, author))
        if attempt.record:
            catalogue = scorer.catalogue
        yield index, judge_review(workspace, attempt)


def _read(source: str, hierarchy: Hierarchy, class_id: str | None) -> Program:
    program = Program.from_source(source)
    declared = program.declaration.class_id
    if class_id not in (None, declared):
        raise ProgramError(f"the program must be for {class_id}, not {declared}")
    if declared not in hierarchy:
        raise ProgramError(f"the ontology has no class {declared}")
    return program


def _in_order(
    declared: Mapping[int, Declaration], catalogue: Catalogue, hierarchy: Hierarchy
) -> list[int]:
    """Each after those that it lies below or builds on, even by way of accepted programs."""
    accepted = catalogue.declarations.values()
    named = {
        key: one for one in (*accepted, *declared.values()) for key in (one.name, one.class_id)
    }
    places: dict[str, int] = {}
    visited: set[str] = set()

    def place(one: Declaration) -> None:
        if one.class_id not in visited:
            visited.add(one.class_id)
            for name in filter(named.__contains__, one.within + one.uses):
                place(named[name])
            places[one.class_id] = len(places)

    for one in sorted(declared.values(), key=lambda one: len(hierarchy.ancestors(one.class_id))):
        place(named[one.class_id])
    return sorted(declared, key=lambda index: places[declared[index].class_id])


def tidied(sources: Sequence[str]) -> list[str]:
    """With imports sorted and the layout standard, so that diffs show substance."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.py") for index in range(len(sources))]
        for path, source in zip(paths, sources, strict=True):
            path.write_text(source, encoding="utf-8", errors="replace")
        for step in (("check", "--fix-only", *_IMPORT_ORDER), ("format",)):
            subprocess.run([find_ruff_bin(), *step, *_RUFF], cwd=folder, capture_output=True)
        return [path.read_text(encoding="utf-8") for path in paths]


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


def _attempt(scorer: Scorer, author: Author) -> Attempt:
    report, exact = scorer.report, scorer.declared.exact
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
