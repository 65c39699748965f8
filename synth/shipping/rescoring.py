"""Puts accepted programs before the judge again, with those that a change to them bears on."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from molkind.programs.program import Program, ProgramError
from molkind.programs.registry import Record, succeeding
from molkind.prompts.rendering import render
from molkind.synth.judging.candidate import Candidate, Report
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.comparing import F1_TOLERANCE
from molkind.synth.judging.judge import judge
from molkind.synth.workspace import Workspace

_RECALL_TOLERANCE = 0.005


@dataclass(frozen=True, slots=True)
class Rescored:
    """A program that was judged again. `before` is the record that it was compared with.

    `after` is its own record as it should now be, or None if it no longer passes.
    """

    before: Record | None
    after: Record | None
    report: Report

    @property
    def moved(self) -> bool:
        """Whether it matches other molecules than before, as far as is known."""
        return self.report.difference is None or self.report.difference.size > 0

    @property
    def dropped(self) -> bool:
        """Whether it fails acceptance, or has lost recall or label F1."""
        if self.after is None or self.before is None:
            return self.after is None
        old, new = self.before.scores, self.after.scores
        return new.recall < old.recall - _RECALL_TOLERANCE or new.f1 < old.f1 - F1_TOLERANCE

    @property
    def feedback(self) -> str:
        """The report, as an author reads it."""
        return render("feedback", report=self.report)


@dataclass(frozen=True, slots=True)
class State:
    """A set of accepted programs: their records, and a catalogue of their sources."""

    records: Mapping[str, Record]
    catalogue: Catalogue

    @staticmethod
    def in_force(workspace: Workspace) -> "State":
        """The working registry's programs, over the base's."""
        with workspace.lock:
            return State(workspace.accepted(), workspace.catalogue(provisional=False))


def rescore(
    workspace: Workspace, state: State, class_ids: Collection[str], earlier: State | None = None
) -> dict[str, Rescored]:
    """Judge these programs again, and compare each with its record, or with an `earlier` one."""
    earlier, results, candidates = earlier or state, {}, []
    for term in class_ids:
        before = earlier.records.get(term)
        try:
            if term not in workspace.ontology:
                raise ProgramError(f"the ontology has no class {term}")
            if not (program := programs_in(state.catalogue.source(term)).get(term)):
                raise ProgramError(f"its file does not declare {term}")
        except ProgramError as error:
            results[term] = Rescored(before, None, Report([str(error)]))
            continue
        program = succeeding(program, state.records[term])
        usable = before and earlier.catalogue.can_run(term)
        candidates.append(
            Candidate(program, before, earlier.catalogue.source(term) if usable else None)
        )
    judge(workspace, state.catalogue, candidates, again=True)
    for one in candidates:
        record, after = state.records[one.class_id], None
        if one.declared.exact and not record.review:
            one.report.problems.append("it has passed no review")
        if one.report.scores and not one.report.problems:
            origin = replace(record.provenance, ontology_release=workspace.ontology.release)
            after = replace(
                record, declaration=one.declared, scores=one.report.scores, provenance=origin
            )
        results[one.class_id] = Rescored(one.before, after, one.report)
    return results


def rescore_with_dependents(
    workspace: Workspace, state: State, class_ids: Collection[str], earlier: State | None = None
) -> dict[str, Rescored]:
    """The same, and in turn every other program whose matches or standing they may change."""
    results: dict[str, Rescored] = {}
    due = set(class_ids)
    while due:
        fresh = rescore(workspace, state, sorted(due), earlier)
        results |= fresh
        due = {
            term
            for term in state.records.keys() - results.keys()
            if term in workspace.ontology and _is_affected(workspace, state, term, fresh)
        }
    return results


def _is_affected(
    workspace: Workspace, state: State, class_id: str, changes: Mapping[str, Rescored]
) -> bool:
    record, dependencies = state.records[class_id], state.catalogue.dependencies
    try:
        genus = changes.keys() & dependencies.genus(class_id)
        if changes.keys() & set(map(dependencies.resolve, record.declaration.uses)):
            return True
    except ProgramError:
        return True
    above = (
        changes.keys() & workspace.ontology.ancestors(class_id) if record.declaration.exact else ()
    )
    for term in genus.union(above):
        change = changes[term]
        if change.after and change.moved and (term in genus or change.after.declaration.exact):
            difference, matches = change.report.difference, workspace.sweeps.recorded(record)
            widened = term in genus and (difference is None or difference.gained)
            if widened or matches is None or matches & ~change.report.matches:
                return True
    return False


@lru_cache(4_096)
def programs_in(source: str) -> dict[str, Program]:
    """By class, the programs that a file declares."""
    return {program.declaration.class_id: program for program in Program.all_in(source)}
