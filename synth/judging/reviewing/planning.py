"""Decides which programs keep their review, which go to a reviewer, and with what questions."""

from statistics import median

from molkind.synth.judging.candidate import Candidate, passing
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.comparing import catalogue_before
from molkind.synth.judging.definitions import is_redefined
from molkind.synth.judging.evidence import without
from molkind.synth.judging.jobs import Said
from molkind.synth.judging.reading import by_file
from molkind.synth.judging.reviewing.differences import find_differences
from molkind.synth.judging.reviewing.probes import EDITS, edits_for_a_row, probe
from molkind.synth.judging.reviewing.questions import Chooser, Depth, as_questions
from molkind.synth.judging.sweep_cache import rows_of
from molkind.synth.workspace import Workspace

# How many rows of a series stand for its rule, for each kind of odd row, and for a change.
_RULE_ROWS, _ODD_ROWS, _CHANGED_ROWS = 3, 5, 10


def plan_reviews(
    workspace: Workspace, catalogue: Catalogue, proposed: Catalogue, candidates: list[Candidate]
) -> None:
    """Give each exact program the review that it keeps, or its questions.

    Rows that get neither rest on the rows of their series that are asked about.
    """
    files = by_file([one for one in candidates if one.declared.exact])
    reviewed = {one for rows in files for one in rows if _has_reviewed_rival(workspace, one)}
    counts = {
        one: edits_for_a_row(len(rows))
        for rows in files
        for one in rows
        if one in reviewed and one.before_source != one.program.source
    }
    depths: dict[Candidate, Depth] = {}
    for rows in files:
        depths |= _new_rows(workspace, rows, reviewed)
    counts |= {one: EDITS if depth == "full" else EDITS // 4 for one, depth in depths.items()}
    probes, said = probe(workspace, proposed, counts)
    for one in probes:
        one.report.note_errors(said[one.class_id].errors)
    probes |= {one: [] for rows in files for one in rows if one not in probes}
    rivals = {one: probes[one] for one in passing(list(probes)) if one in reviewed}
    find_differences(workspace, catalogue_before(catalogue, candidates), proposed, rivals, said)

    chosen = {}
    for rows in map(passing, files):
        depths |= dict.fromkeys(_changed_rows([one for one in rows if one in reviewed]), "changes")
        for one in rows:
            chooser = Chooser(workspace, proposed, one, probes[one], said.get(one.class_id, Said()))
            chosen[one] = chooser.choose(depths.get(one))
            difference = one.report.difference
            rests_on_others = difference and difference.own and one not in depths
            if one in reviewed and one.before and not (chosen[one] or rests_on_others):
                one.review = one.before.review
    as_questions(workspace, proposed, chosen)
    for one in passing(list(chosen)):
        if one in depths and not _could_show_a_member(workspace, one):
            one.report.problems.append(
                "the class has no members, and the program matches nothing that a reviewer could be"
                " shown. File a member under the class, or give the program a screen that draws one"
            )


def _has_reviewed_rival(workspace: Workspace, candidate: Candidate) -> bool:
    before = candidate.before
    compared = candidate.report.difference is not None
    return bool(
        compared and before and before.review and not is_redefined(workspace.ontology, before)
    )


def _new_rows(
    workspace: Workspace, rows: list[Candidate], reviewed: set[Candidate]
) -> dict[Candidate, Depth]:
    """Of a file's rows with no review, a few from the largest to the smallest, and the odd ones."""
    new = sorted((one for one in rows if one not in reviewed), key=_matches, reverse=True)
    shown = [one for one in new if _matches(one)] or new
    rule = _spaced(shown, _RULE_ROWS)
    usual = median(map(_unfiled_ratio, rows))
    rest = [one for one in new if one not in rule]
    odd = [one for one in rest if _is_odd(workspace, one, usual)]
    unfounded = [one for one in rest if one.report.scores and not one.report.scores.found]
    # Rows that are looked up differ only in their values. Others may each have a pattern.
    if rows[0].declared.series == "facts":
        odd, unfounded = _spaced(odd, _ODD_ROWS), _spaced(unfounded, _ODD_ROWS)
    doubted = [one for one in rest if one.report.disputes_needed or workspace.answers(one.class_id)]
    depths: dict[Candidate, Depth] = dict.fromkeys(odd + unfounded + doubted, "brief")
    return depths | dict.fromkeys(rule, "full")


def _is_odd(workspace: Workspace, row: Candidate, usual_ratio: float) -> bool:
    """Whether it misses members, or matches more than the labels make likely."""
    report, evidence = row.report, workspace.evidence
    unfiled = without(rows_of(report.matches), evidence.filed(row.class_id))
    return bool(
        len(report.missed_rows)
        or _unfiled_ratio(row) > max(10, 5 * usual_ratio)
        or evidence.excluded(row.class_id, unfiled)
    )


def _spaced(rows: list[Candidate], count: int) -> list[Candidate]:
    """At most so many, evenly spaced."""
    return list(dict.fromkeys(rows[len(rows) * place // count] for place in range(count) if rows))


def _changed_rows(rows: list[Candidate]) -> list[Candidate]:
    """Those that changed most for their size, and a few that changed on probes alone."""
    on_corpus: dict[Candidate, float] = {}
    on_probes = []
    for one in rows:
        if (difference := one.report.difference) and difference.own:
            if len(difference.own) > len(difference.probes):
                on_corpus[one] = difference.size / (_matches(one) + 10)
            else:
                on_probes.append(one)
    most = sorted(on_corpus, key=on_corpus.__getitem__, reverse=True)
    if rows and rows[0].declared.series == "facts":
        return most[:_CHANGED_ROWS] + _spaced(on_probes, _RULE_ROWS)
    return most + _spaced(on_probes, _CHANGED_ROWS)


def _could_show_a_member(workspace: Workspace, candidate: Candidate) -> bool:
    asked = any(question.verdict for question in candidate.questions)
    return bool(_matches(candidate) or asked or any(workspace.cases(candidate.class_id).values()))


def _matches(candidate: Candidate) -> int:
    return candidate.report.matches.bit_count()


def _unfiled_ratio(candidate: Candidate) -> float:
    scores = candidate.report.scores
    assert scores
    return (scores.matches - scores.found) / (scores.found + 1)
