"""The quick trials before a sweep: the settled cases, and a sample of the corpus."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from molkind.chem.parsing import parse
from molkind.programs.program import source_hash
from molkind.synth.judging.candidate import Candidate, disagreement
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Example, Specimen, sample
from molkind.synth.judging.jobs import Said, ask
from molkind.synth.judging.scoring import note_recall, required_members
from molkind.synth.ledger.opinions import can_be_disputed
from molkind.synth.workspace import Workspace

# A sample that finds fewer members than this cannot pass, and is not worth a sweep.
_HOPELESS_RECALL = {True: 0.7, False: 0.2}
# How many members and near misses a program is tried on, and how many a row of a series is.
_SAMPLED, _SAMPLED_FOR_A_ROW = (60, 20), (8, 4)
_SAMPLED_OTHERS = 20


def try_cases(
    workspace: Workspace, catalogue: Catalogue, candidates: list[Candidate], *, dispute: bool
) -> None:
    """An exact program must agree with every settled case and user's mark, or dispute the case."""
    facts = {
        one: f"{workspace.cases(one.class_id)} {workspace.marks_on(one.class_id)}"
        for one in candidates
        if one.declared.exact
    }
    with _unless_passed(workspace, catalogue, facts) as due:
        known = {one: _known(workspace, one.class_id) for one in due}
        said = ask(workspace.sandbox, catalogue, {one.class_id: [*known[one]] for one in due})
        wrong = {
            one.class_id: [
                case for case, (_, member) in known[one].items() if yes(case).member != member
            ]
            for one in due
            if not one.report.note_errors((yes := said[one.class_id]).errors)
        }
        why = ask(workspace.sandbox, catalogue, wrong, screening=False, reasons=True)
        for one in due:
            answers, report = workspace.answers(one.class_id), one.report
            for case in wrong.get(one.class_id, ()):
                key, member = known[one][case]
                remark = disagreement(not member, why[one.class_id](case).reason)
                if key is None:
                    report.wrong_cases.append(Example("(private)", case.name, remark))
                elif dispute and can_be_disputed(answers[key]):
                    report.contested.append(Specimen(case.packed, case.name, key))
                else:
                    report.wrong_cases.append(case.example(remark))
            if report.wrong_cases:
                report.problems.append("it disagrees with earlier reviews")
            # A user's mark may be among the molecules on which the program failed.
            private = {case.smiles for case, (key, _) in known[one].items() if key is None}
            report.errors = [
                Example("(private)", error.name, "") if error.smiles in private else error
                for error in report.errors
            ]


def try_sample(
    workspace: Workspace, catalogue: Catalogue, candidates: list[Candidate], *, dispute: bool
) -> None:
    """Run on members, near misses and other molecules, with screening off."""
    evidence, sandbox = workspace.evidence, workspace.sandbox
    others = list(map(evidence.at, sample(np.flatnonzero(evidence.scored), _SAMPLED_OTHERS)))
    with _unless_passed(workspace, catalogue, dict.fromkeys(candidates, "a sample")) as due:
        members, wanted = {}, {}
        for one in due:
            counts = _SAMPLED_FOR_A_ROW if one.declared.series else _SAMPLED
            members[one] = sample(required_members(workspace, one), counts[0])
            rows = [*members[one], *sample(evidence.siblings(one.class_id), counts[1])]
            wanted[one.class_id] = [*map(evidence.at, rows), *others]
        said = ask(sandbox, catalogue, wanted, screening=False)
        yeses = {
            one.class_id: list(filter(said[one.class_id], wanted[one.class_id]))
            for one in due
            if one.declared.screen
        }
        screened = ask(sandbox, catalogue, yeses)
        few = dict.fromkeys(wanted, others[:2])
        worded = ask(sandbox, catalogue, few, screening=False, reasons=True)
        for one in due:
            term, report = one.class_id, one.report
            if report.note_errors(said[term].errors or worded[term].errors):
                continue
            _check_verdicts(one, said[term], worded[term])
            if refused := [yes for yes in yeses.get(term, ()) if not screened[term](yes)]:
                report.problems.append("a screen refuses molecules to which classify says yes")
                report.offenders += [yes.example("fails a screen") for yes in refused[:2]]
            found = [row for row in members[one] if said[term](evidence.at(row))]
            note_recall(report, members[one], np.array(found, dtype=np.int64))
            # Two members of a small sample may be missed by chance, or be misfiled.
            hopeless = len(found) + 2 < _HOPELESS_RECALL[one.declared.exact] * len(members[one])
            if hopeless and not (dispute and found):
                report.problems.append("it misses too many members")


def _check_verdicts(candidate: Candidate, yeses: Said, worded: Said) -> None:
    verdicts = [*yeses.verdicts.values(), *worded.verdicts.values()]
    if candidate.declared.scope == "contains" and any(one and not one.atoms for one in verdicts):
        candidate.report.problems.append("a yes must give the atoms concerned")
    if any(not verdict.reason.strip() for verdict in verdicts):
        candidate.report.problems.append("every verdict must give a reason")


def _known(workspace: Workspace, class_id: str) -> dict[Specimen, tuple[str | None, bool]]:
    """Each molecule's key and ruling. A user's mark has no key, and overrules a case."""
    evidence = workspace.evidence
    marks = {
        Specimen(found.packed, f"mark {number} of the feedback file"): (None, member)
        for number, smiles, member in workspace.marks_on(class_id)
        if (found := evidence.specimen(smiles))
    }
    marked = {mark.smiles for mark in marks}
    cases: dict[Specimen, tuple[str | None, bool]] = {
        found: (key, member)
        for key, member in workspace.cases(class_id).items()
        if (found := evidence.specimen(key)) and found.smiles not in marked
    }
    return cases | marks


@contextmanager
def _unless_passed(
    workspace: Workspace, catalogue: Catalogue, facts: dict[Candidate, str]
) -> Iterator[list[Candidate]]:
    """Those that have not passed this very trial before, and then a note of those that now do."""
    sweeps, keys = workspace.sweeps, {}
    for one, text in facts.items():
        needed = sorted(catalogue.dependencies.closure([one.class_id]))
        rules = [sweeps.key(catalogue, term) for term in needed]
        keys[one] = source_hash(" ".join([text, sweeps.code.digest([parse.__module__]), *rules]))
    due = [one for one in facts if not sweeps.store.has_passed(keys[one])]
    yield due
    clear = [one for one in due if not (one.report.problems or one.report.contested)]
    sweeps.store.keep_passed(map(keys.__getitem__, clear))
