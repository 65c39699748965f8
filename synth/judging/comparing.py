"""Compares a program with the one that it would replace."""

from molkind.programs.program import Program
from molkind.synth.judging.candidate import Candidate, Difference
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.definitions import is_redefined
from molkind.synth.judging.sweep_cache import row_set
from molkind.synth.workspace import Workspace

# So much F1 may be lost, as by a change to the toolkit, before a program counts as worse.
F1_TOLERANCE = 0.02
# The share of its matches by which a program may drift, with the toolkit, and keep its review.
_DRIFT = 0.01


def compare(workspace: Workspace, catalogue: Catalogue, swept: list[Candidate]) -> None:
    """Note each one's difference on the corpus, unless the old matches cannot be known.

    The old program is run only if they are neither the same nor in the cache.
    """
    sweeps, old = workspace.sweeps, {}
    for one in swept:
        if one.before and one.report.scores:
            same = one.before.scores.matched == one.report.scores.matched
            old[one] = one.report.matches if same else sweeps.recorded(one.before)
    # An unchanged text would only show what it matches now.
    unknown = [
        one
        for one, rows in old.items()
        if rows is None and one.before_source and not _is_unchanged_since_named(one)
    ]
    earlier = catalogue_before(catalogue, swept) if unknown else catalogue
    found = sweeps.run(earlier, filter(earlier.can_run, (one.class_id for one in unknown))).matches
    old |= {one: found.get(one.class_id) for one in unknown}
    for one, rows in old.items():
        if rows is not None:
            one.report.difference = Difference(
                one.report.matches & ~rows, rows & ~one.report.matches
            )


def catalogue_before(catalogue: Catalogue, candidates: list[Candidate]) -> Catalogue:
    """The catalogue with the programs that the candidates would replace."""
    return catalogue.including(
        *(
            Program(one.before.declaration, one.before_source)
            for one in candidates
            if one.before and one.before_source
        )
    )


def is_slight(rows: int, matches: int) -> bool:
    """Whether a change of so many rows, which is not the program's own doing, needs no review."""
    return rows <= max(2, _DRIFT * matches)


def check_replacements(workspace: Workspace, candidates: list[Candidate]) -> None:
    """A vote must not replace a decision, nor a better vote. Exact rivals go to a reviewer."""
    for one in candidates:
        before, report = one.before, one.report
        if one.declared.exact:
            continue
        if _failed_review(workspace, one):
            report.problems.append("a program that failed review is mended, not made indicative")
        elif before is None or is_redefined(workspace.ontology, before):
            continue
        elif before.declaration.exact:
            report.problems.append("an indicative program does not replace an exact one")
        elif (old := report.matches_before) and report.scores:
            filed = row_set(workspace.evidence.filed(one.class_id))
            f1 = 2 * (old & filed).bit_count() / (old.bit_count() + filed.bit_count())
            if report.scores.f1 < f1 - F1_TOLERANCE:
                report.problems.append(f"the program that it would replace has an F1 of {f1:.2f}")


def _is_unchanged_since_named(candidate: Candidate) -> bool:
    before = candidate.before
    return (
        bool(before and before.scores.matched)
        and candidate.before_source == candidate.program.source
    )


def _failed_review(workspace: Workspace, candidate: Candidate) -> bool:
    """Whether a review found an attempt wrong, as opposed to finding the class undecidable."""
    cases = workspace.cases(candidate.class_id)
    return any(
        cases.get(question.molecule) == (not question.verdict)
        for attempt in workspace.ledger.history(candidate.class_id)
        if attempt.status == "rejected"
        for question in attempt.questions
    )
