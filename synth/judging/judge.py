"""The one judge. Every route by which a program is accepted, shipped or checked goes through it."""

from molkind.synth.judging import comparing, feedback, guards, reading, scoring, trying
from molkind.synth.judging.candidate import Candidate, passing
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.reviewing.planning import plan_reviews
from molkind.synth.workspace import Workspace


def judge(
    workspace: Workspace,
    catalogue: Catalogue,
    candidates: list[Candidate],
    *,
    dispute: bool = False,
    again: bool = False,
) -> None:
    """Fill in each candidate's report and, if it passes, what a reviewer is to be asked.

    The candidates are judged together: they may build on each other, and they share each pass over
    the molecules. With `dispute`, missed members and cases that a program gets wrong go to
    reviewers. Programs that are judged `again` have had their review, and get no new one.
    """
    proposed = reading.admit(workspace, catalogue, candidates)
    trying.try_cases(workspace, proposed, passing(candidates), dispute=dispute)
    if not again:
        trying.try_sample(workspace, proposed, passing(candidates), dispute=dispute)
    swept = scoring.score(workspace, proposed, passing(candidates), dispute=dispute)
    comparing.compare(workspace, catalogue, swept)
    scoring.check_ancestors(workspace, proposed, swept)
    if not again:
        guards.check_generalising(workspace, swept)
        comparing.check_replacements(workspace, passing(swept))
        plan_reviews(workspace, catalogue, proposed, passing(swept))
    feedback.find_conflicts(workspace, proposed, candidates)
    feedback.add_examples(workspace, proposed, candidates, again=again)
