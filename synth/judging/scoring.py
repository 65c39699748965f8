"""Scores programs on the corpus, against the labels and against their ancestors."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from molkind.ontology.hierarchy import reachable
from molkind.ontology.ontology import Rows
from molkind.programs.registry import Scores
from molkind.synth.judging.candidate import Candidate, Report
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import among, sample, without
from molkind.synth.judging.sweep_cache import RowSet, row_set, rows_of
from molkind.synth.workspace import Workspace

EXACT_RECALL = 0.95
INDICATIVE_F1 = 0.5
MAX_DISPUTES = 30
# How many new matches of a program, and of a row, an ancestor with no sweep is run on.
_SAMPLED_MATCHES, _SAMPLED_FOR_A_ROW = 300, 30


def score(
    workspace: Workspace, catalogue: Catalogue, candidates: list[Candidate], *, dispute: bool
) -> list[Candidate]:
    """Sweep the corpus once for all. Gives those that ran, whether or not they meet the scores."""
    evidence, curated = workspace.evidence, workspace.ontology.three_star
    sweep = workspace.sweeps.run(catalogue, [one.class_id for one in candidates])
    swept = [one for one in candidates if one.class_id not in sweep.failures]
    names = workspace.sweeps.name({one.class_id: sweep.yes[one.class_id] for one in swept})
    for one in candidates:
        failures = sweep.failures.get(one.class_id, {})
        one.report.note_errors([evidence.example(row, text) for row, text in failures.items()])
    for one in swept:
        report = one.report
        report.matches = sweep.yes[one.class_id]
        filed, matches = evidence.filed(one.class_id), rows_of(report.matches)
        sets = (filed, among(filed, matches), matches)
        counts: list[Any] = [*map(len, sets), *(int(curated[rows].sum()) for rows in sets)]
        report.scores = replace(Scores(*counts), matched=names[one.class_id])
        note_recall(report, required_members(workspace, one), matches)
        if one.declared.exact:
            _check_recall(report, dispute=dispute)
        elif not len(filed):
            report.problems.append("the class has no members, so nothing can score its votes")
        elif report.scores.f1 < INDICATIVE_F1:
            report.problems.append(f"an indicative program needs an F1 of {INDICATIVE_F1}")
    return swept


def required_members(workspace: Workspace, candidate: Candidate) -> Rows:
    """The members that count, less those that a reviewer found misfiled."""
    evidence, class_id = workspace.evidence, candidate.class_id
    if not candidate.declared.exact:
        return evidence.filed(class_id)
    members, candidate.report.three_star = evidence.required(class_id)
    rows, cases = evidence.ontology.rows, workspace.cases(class_id)
    return without(members, [rows[key] for key in cases if not cases[key] and key in rows])


def note_recall(report: Report, members: Rows, matches: Rows) -> None:
    """Put into the report how many of the members were found, and which were not."""
    report.missed_rows = without(members, matches)
    report.required = len(members)
    report.required_found = len(members) - len(report.missed_rows)


def check_ancestors(workspace: Workspace, catalogue: Catalogue, swept: list[Candidate]) -> None:
    """No exact ancestor may refuse a match of an exact program.

    An ancestor whose sweep is not cached is run on a sample of the matches that are new, and on
    those that it refused when it was recorded.
    """
    evidence, sweeps = workspace.evidence, workspace.sweeps
    failing = {one.class_id for one in swept if one.report.problems}
    above = {
        one: binding_ancestors(workspace, catalogue, one.class_id)
        - reachable(one.class_id, catalogue.dependencies.genus)
        - failing
        for one in swept
        if one.declared.exact
    }
    known = sweeps.known(catalogue, set().union(*above.values()))
    unswept = set().union(*above.values()) - known.keys()
    records = workspace.accepted() if unswept else {}
    recorded = {term: sweeps.recorded(records[term]) for term in unswept & records.keys()}
    tried = 0
    for one, terms in above.items():
        if terms & unswept:
            tried |= _worth_trying(one, [recorded.get(term) for term in terms & unswept])
    partly = sweeps.run(catalogue, unswept, among=tried).matches if tried else {}
    for one, terms in above.items():
        refused: dict[str, RowSet] = {}
        for term in terms:
            outside = ~known[term] if term in known else tried & ~partly.get(term, tried)
            if rows := one.report.matches & outside:
                refused[term] = rows
        for term in sorted(workspace.ontology.most_specific(refused)):
            name, count = catalogue.declarations[term].name, refused[term].bit_count()
            one.report.problems.append(
                f"its exact ancestor {name!r} refuses {count} of its matches"
            )
            shown = evidence.diverse(evidence.shown(rows_of(refused[term])), 2)
            one.report.offenders += [evidence.example(row, f"is outside {name}") for row in shown]


def binding_ancestors(workspace: Workspace, catalogue: Catalogue, class_id: str) -> set[str]:
    """The classes above this one whose exact programs it must imply."""
    return set(filter(catalogue.binds, workspace.ontology.ancestors(class_id)))


def _worth_trying(candidate: Candidate, recorded: list[RowSet | None]) -> RowSet:
    report = candidate.report
    count = _SAMPLED_FOR_A_ROW if candidate.declared.series else _SAMPLED_MATCHES
    was_exact = candidate.before and candidate.before.declaration.exact
    new = (
        report.difference.gained if was_exact and report.difference is not None else report.matches
    )
    sets = {new, *(report.matches & ~rows for rows in recorded if rows is not None)} - {0}
    samples = [sample(rows_of(rows), count) for rows in sets]
    return row_set(np.concatenate(samples)) if samples else 0


def _check_recall(report: Report, *, dispute: bool) -> None:
    needed = report.required - math.floor(report.required_found / EXACT_RECALL + 1e-9)
    if needed <= 0:
        return
    if dispute and needed <= MAX_DISPUTES:
        report.disputes_needed = needed
    else:
        report.problems.append(
            f"an exact program must find {EXACT_RECALL:.0%} of the members. Mend it or, if at"
            f" least {needed} of those missed are misfiled, dispute them (at most {MAX_DISPUTES})"
        )
