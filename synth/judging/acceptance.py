"""Moves programs that have passed into the working registry."""

from dataclasses import replace
from functools import cache

from molkind.programs.program import Program, ProgramError
from molkind.programs.registry import Review
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.reviewing.review import review_by
from molkind.synth.ledger.attempts import Attempt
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
        workspace.store({one.class_id: (one.record, one.source) for one in waiting if one.record})
        return workspace.ledger.update_all(waiting, "accepted")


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
