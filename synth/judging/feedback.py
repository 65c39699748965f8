"""Finds the molecules that tell an author what is amiss."""

from dataclasses import replace

import numpy as np

from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence, Specimen, without
from molkind.synth.judging.jobs import ask
from molkind.synth.judging.scoring import binding_ancestors
from molkind.synth.judging.sweep_cache import rows_of
from molkind.synth.workspace import Workspace

_SHOWN = 4


def find_conflicts(workspace: Workspace, catalogue: Catalogue, candidates: list[Candidate]) -> None:
    """Say so where no program could pass: an exact ancestor refuses a settled member."""
    members: dict[Candidate, list[Specimen]] = {}
    wanted: dict[str, list[Specimen]] = {}
    for one in candidates:
        if one.report.wrong_cases or one.report.offenders:
            contested = {case.term for case in one.report.contested}
            members[one] = [
                replace(found, term=key)
                for key, member in workspace.cases(one.class_id).items()
                if member and key not in contested and (found := workspace.evidence.specimen(key))
            ]
            for term in sorted(binding_ancestors(workspace, catalogue, one.class_id)):
                wanted.setdefault(term, []).extend(members[one])
    said = ask(workspace.sandbox, catalogue, wanted)
    for one, specimens in members.items():
        above = workspace.ontology.ancestors(one.class_id) & said.keys()
        for specimen in specimens:
            refusing = {term for term in above if not (said[term](specimen) or said[term].errors)}
            # The highest is the cause: those below it must refuse what it does.
            for term in sorted(refusing):
                if refusing.isdisjoint(workspace.ontology.ancestors(term)):
                    one.report.conflicts.setdefault(term, []).append(specimen)
        for term, refused in one.report.conflicts.items():
            name = catalogue.declarations[term].name
            one.report.problems.append(
                f"the constraints conflict: its exact ancestor {name!r}"
                f" refuses the settled member {refused[0].smiles}. Mend that ancestor first or, if"
                " the case is wrong, dispute it"
            )


def add_examples(
    workspace: Workspace, catalogue: Catalogue, candidates: list[Candidate], *, again: bool
) -> None:
    """Show each difference. Show misses and odd matches of a program that fails, or is new."""
    evidence = workspace.evidence
    lists: dict[Candidate, tuple[list[Specimen], dict[Specimen, str], list[Specimen]]] = {}
    for one in candidates:
        report = one.report
        if report.difference:
            _show_difference(evidence, one)
        new = not (again or one.declared.series or report.difference is not None)
        if (report.problems or new) and (report.required or report.scores) and not report.errors:
            count = 2 * _SHOWN if report.problems else _SHOWN
            missed = evidence.diverse(evidence.shown(report.missed_rows), count)
            lists[one] = (list(map(evidence.at, missed)), *_odd_matches(evidence, one))
    wanted = {one.class_id: [each for part in lists[one] for each in part] for one in lists}
    said = ask(workspace.sandbox, catalogue, wanted, screening=False, reasons=True)
    for one, (missed_members, strong, weak) in lists.items():
        report, verdict = one.report, said[one.class_id]
        report.missed = [each.example(verdict(each).reason) for each in missed_members]
        report.unfiled = [each.example(verdict(each).reason) for each in weak]
        report.strong_negatives = [
            each.example(f"{verdict(each).reason}; but filed as {name}")
            for each, name in strong.items()
        ]


def _odd_matches(
    evidence: Evidence, candidate: Candidate
) -> tuple[dict[Specimen, str], list[Specimen]]:
    """Matches that are filed under a disjoint class, with its name, and other unfiled ones."""
    filed = evidence.filed(candidate.class_id)
    unfiled = evidence.shown(without(rows_of(candidate.report.matches), filed))
    excluded = evidence.excluded(candidate.class_id, unfiled)
    strong = evidence.diverse(np.array(sorted(excluded), dtype=np.int64), 2)
    weak = evidence.diverse(without(unfiled, list(excluded)), _SHOWN, unlike=filed)
    return {evidence.at(row): excluded[row] for row in strong}, list(map(evidence.at, weak))


def _show_difference(evidence: Evidence, candidate: Candidate) -> None:
    difference = candidate.report.difference
    assert difference
    for rows, remark in ((difference.gained, "now yes"), (difference.lost, "now no")):
        shown = evidence.diverse(evidence.shown(rows_of(rows)), _SHOWN - 1)
        difference.examples += [evidence.example(row, remark) for row in shown]
