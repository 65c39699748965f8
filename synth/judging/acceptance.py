"""Moves programs that have passed into the working registry."""

from dataclasses import replace
from functools import cache

from molkind.programs.program import Program, ProgramError, source_hash
from molkind.programs.registry import Record, Review
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.reviewing.review import review_by
from molkind.synth.judging.series_text import text_of
from molkind.synth.judging.tidying import tidied
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.shipping.writer import shipped_path
from molkind.synth.workspace import Workspace


def accept_waiting(workspace: Workspace) -> list[Attempt]:
    """Store each program that has its review, and whose dependencies are accepted."""
    with workspace.lock:
        waiting = _reviewed(workspace, workspace.ledger.with_status("waiting"))
        accepted = workspace.catalogue(provisional=False) if waiting else None
        while accepted:
            programs = [
                Program(one.record.declaration, one.source) for one in waiting if one.record
            ]
            catalogue = accepted.including(*programs)
            ready = [one for one in waiting if _has_dependencies(catalogue, one.class_id)]
            if len(ready) == len(waiting):
                break
            waiting = ready
        workspace.store(_with_rows_merged(workspace, waiting))
        return workspace.ledger.update_all(waiting, "accepted")


def _with_rows_merged(
    workspace: Workspace, attempts: list[Attempt]
) -> dict[str, tuple[Record, str]]:
    """The programs to store. A row that a run has added alone joins its series as that now is.

    The series' other rows are as they were, so they keep their scores and reviews.
    """
    programs = {one.class_id: (one.record, one.source) for one in attempts if one.record}
    files: dict[str, dict[str, tuple[Record, str]]] = {}
    for term, (record, source) in list(programs.items()):
        if record.declaration.series and record.provenance.route != "submit":
            if (path := shipped_path(record)) not in files:
                files[path] = _rows_in_force(workspace, path)
            rows, text = files[path], text_of(source)
            current = {one for _, one in rows.values()}
            if len(current) == 1 and (series := text_of(current.pop())).frame == text.frame:
                [source] = tidied([series.with_row(term, text.row(term))])
                for other, (one, _) in (rows | {term: programs[term]}).items():
                    origin = replace(one.provenance, source_hash=source_hash(source))
                    rows[other] = replace(one, provenance=origin), source
                programs |= rows
    return programs


def _rows_in_force(workspace: Workspace, path: str) -> dict[str, tuple[Record, str]]:
    catalogue = workspace.catalogue(provisional=False)
    records = workspace.accepted().items()
    return {t: (one, catalogue.source(t)) for t, one in records if shipped_path(one) == path}


def _reviewed(workspace: Workspace, attempts: list[Attempt]) -> list[Attempt]:
    """Those that need no more review. A row takes its rule's once all the asked rows pass."""

    @cache
    def review_of_rule(source: str) -> Review | None:
        asked = [one for one in workspace.ledger.with_source(source) if one.questions]
        reviews = [one.record.review for one in asked if one.record and one.record.review]
        if not asked or len(reviews) < len(asked):
            return None
        reviewers = (name for review in reviews for name in review.reviewers)
        return replace(review_by(reviewers, asked[0].author), rule=True)

    reviewed = []
    for one in attempts:
        assert one.record
        if one.record.review or not one.record.declaration.exact:
            reviewed.append(one)
        elif review := review_of_rule(one.source):
            reviewed.append(replace(one, record=replace(one.record, review=review)))
    return reviewed


def _has_dependencies(catalogue: Catalogue, class_id: str) -> bool:
    try:
        return bool(catalogue.dependencies.closure([class_id]))
    except ProgramError:
        return False
