"""Takes programs from any author to the judge, and records what came of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from molkind.batch.reading.sources import Source
from molkind.programs.program import Program, ProgramError, source_hash
from molkind.programs.registry import Provenance, Record, succeeding
from molkind.prompts.rendering import PROMPT_VERSION, render
from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.definitions import class_hash
from molkind.synth.judging.judge import judge
from molkind.synth.judging.reviewing.review import judge_review
from molkind.synth.judging.series_text import text_of
from molkind.synth.judging.tidying import tidied
from molkind.synth.ledger.attempts import Attempt, Question
from molkind.synth.shipping.families import given_path, program_path, series_path
from molkind.synth.shipping.writer import shipped_path
from molkind.synth.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Author:
    """Who wrote a program, and by which route: "run", "submit" or "drafter"."""

    name: str
    route: str = "submit"


@dataclass(frozen=True, slots=True)
class Draft:
    """The text of a program or a series, and the `file` that it came from, if any.

    If it is `filed`, its author means the file's folder as its family, be that a new one.
    """

    source: str
    file: Path | None = None
    filed: bool = False

    @staticmethod
    def read(file: Path, *, filed: bool = False) -> "Draft":
        """The draft in a file."""
        with Source.named(file).text() as text:
            return Draft(text.read(), file, filed)

    @staticmethod
    def all_at(path: Path) -> "list[Draft]":
        """The draft in a file, or all below a folder, whose subfolders are families."""
        if not path.is_dir():
            return [Draft.read(path)]
        return [Draft.read(file, filed=file.parent != path) for file in sorted(path.rglob("*.py"))]


def submit(
    workspace: Workspace,
    catalogue: Catalogue,
    source: str,
    author: Author,
    *,
    class_id: str | None = None,
    dispute: bool = False,
) -> Attempt:
    """Submit one source. Gives the attempt at `class_id`, which alone is judged, or its first."""
    [attempts] = submit_all(
        workspace, catalogue, [Draft(source)], author, class_id=class_id, dispute=dispute
    )
    return attempts[0]


def submit_all(
    workspace: Workspace,
    catalogue: Catalogue,
    drafts: Sequence[Draft],
    author: Author,
    *,
    class_id: str | None = None,
    dispute: bool = False,
) -> list[list[Attempt]]:
    """Judge the drafts together. Gives for each an attempt at every class that it declares.

    One that needs no more review is left "waiting": `accept_waiting` stores it.
    """
    attempts: list[list[Attempt]] = [[] for _ in drafts]
    files: dict[int, list[Program]] = {}
    for place, source in enumerate(tidied([draft.source for draft in drafts])):
        try:
            files[place] = Program.all_in(source)
            declared = [one.declaration.class_id for one in files[place]]
            if class_id not in (None, *declared):
                raise ProgramError(f"the program must be for {class_id}, not {declared[0]}")
            if class_id:
                files[place] = [files[place][declared.index(class_id)]]
        except ProgramError as error:
            files.pop(place, None)
            attempts[place].append(_refusal(class_id or "", author, source, str(error)))
    counts = Counter(one.declaration.class_id for rows in files.values() for one in rows)
    with workspace.lock:
        records, in_force = workspace.accepted(), workspace.catalogue(provisional=False)
    places = {}
    for place, rows in files.items():
        for program in rows:
            term = program.declaration.class_id
            if term in workspace.ontology and counts[term] == 1:
                record = records.get(term)
                places[_candidate(workspace, in_force, succeeding(program, record), record)] = place
            else:
                fault = "two files declare" if counts[term] > 1 else "the ontology has no class"
                attempts[place].append(_refusal(term, author, program.source, f"{fault} {term}"))
    judge(workspace, catalogue, list(places), dispute=dispute)
    paths: dict[int, str] = {}
    for one, place in places.items():
        if place not in paths:
            paths[place] = _path(workspace, one, drafts[place])
        attempts[place].append(_attempt(workspace, one, author, paths[place]))
    workspace.ledger.add_all(_openings(catalogue, list(places), author))
    added = [workspace.ledger.add_all(made) for made in attempts]
    return [[judge_review(workspace, attempt) for attempt in made] for made in added]


def _candidate(
    workspace: Workspace, in_force: Catalogue, program: Program, record: Record | None
) -> Candidate:
    """The program, beside the last one for its class that passed: waiting, or else in force."""
    class_id = program.declaration.class_id
    for attempt in reversed(workspace.ledger.history(class_id)):
        if attempt.status == "accepted" and record:
            break
        if attempt.record and attempt.record.review:
            return Candidate(program, attempt.record, attempt.record.runnable(attempt.source))
    if record is None:
        return Candidate(program)
    with suppress(ProgramError):
        return Candidate(program, record, in_force.source(class_id))
    return Candidate(program, record)


def _path(workspace: Workspace, first: Candidate, draft: Draft) -> str:
    """Where the author has filed it, or else where the program that it replaces lies."""
    if draft.file and (given := given_path(workspace.base, draft.file, filed=draft.filed)):
        return given
    if first.before and bool(first.before.declaration.series) == bool(first.declared.series):
        return shipped_path(first.before)
    if first.declared.series:
        records = workspace.accepted()
        for term in filter(records.__contains__, text_of(first.program.source).rows):
            if records[term].declaration.series:
                return shipped_path(records[term])
        return series_path(workspace.ontology, first.class_id, draft.file)
    return program_path(workspace.ontology, first.class_id)


def _refusal(class_id: str, author: Author, source: str, problem: str) -> Attempt:
    return Attempt(class_id, author.name, "failed", source, f"Problem: {problem}")


def _attempt(workspace: Workspace, candidate: Candidate, author: Author, path: str) -> Attempt:
    report, source, ontology = candidate.report, candidate.program.source, workspace.ontology
    feedback, score = (
        render("feedback", report=report),
        report.score(exact=candidate.declared.exact),
    )
    attempt = Attempt(candidate.class_id, author.name, "failed", source, feedback, score)
    if report.problems:
        return attempt
    assert report.scores
    provenance = Provenance(
        author=author.name,
        route=author.route,
        prompt_version=PROMPT_VERSION,
        ontology_release=ontology.release,
        class_hash=class_hash(ontology, candidate.class_id),
        source_hash=source_hash(source),
    )
    return replace(
        attempt,
        status="review" if candidate.questions else "waiting",
        record=Record(candidate.declared, path, report.scores, provenance, candidate.review),
        disputes_needed=report.disputes_needed,
        questions=candidate.questions,
    )


def _openings(
    catalogue: Catalogue, candidates: list[Candidate], author: Author
) -> Iterator[Attempt]:
    """For each ancestor in a conflict, a note that lists it as in need of mending."""
    submitted = {one.class_id for one in candidates}
    for one in candidates:
        for term, refused in one.report.conflicts.items():
            if term not in submitted:
                listed = "".join(f"\n  {each.smiles}  {each.name}" for each in refused)
                problem = f"Problem: it refuses settled members of {one.declared.name}:{listed}"
                questions = tuple(
                    Question(each.term or "", each.name, each.smiles, "", False, "")
                    for each in refused
                )
                source = catalogue.source(term)
                yield Attempt(term, author.name, "opened", source, problem, questions=questions)
