"""The guard against a program that fits the examples that its author was shown."""

import numpy as np

from molkind.ontology.ontology import Rows
from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.evidence import Evidence
from molkind.synth.judging.sweep_cache import rows_of
from molkind.synth.workspace import Workspace

WIDE_GAP = 0.2
_CHANCE = 0.01


def check_generalising(workspace: Workspace, swept: list[Candidate]) -> None:
    """Fail a program with a wide gap, unless the one that it replaces has such a gap too."""
    for one in swept:
        if gap := wide_gap(workspace.evidence, one.class_id, rows_of(one.report.matches)):
            old = one.report.matches_before
            if old is None or not wide_gap(workspace.evidence, one.class_id, rows_of(old)):
                one.report.problems.append(gap)


def wide_gap(evidence: Evidence, class_id: str, matches: Rows) -> str | None:
    """The problem, if recall or precision is lower on validation by more than chance explains."""
    filed = evidence.filed(class_id)
    for measure, rows, right in (("recall", filed, matches), ("precision", matches, filed)):
        shown, hits = evidence.training[rows], np.isin(rows, right, kind="table")
        if shown.all() or not shown.any():
            continue
        training, validation = hits[shown].mean(), hits[~shown].mean()
        if training - validation > WIDE_GAP:
            from scipy.stats import fisher_exact

            table = [[(hits & part).sum(), (~hits & part).sum()] for part in (shown, ~shown)]
            if fisher_exact(table, alternative="greater").pvalue < _CHANCE:
                return (
                    f"its {measure} is {training:.2f} on training but {validation:.2f} on"
                    " validation. It fits the examples: state the definition instead"
                )
    return None
