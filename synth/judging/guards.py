"""What a run asks of a program beyond acceptance: to generalise, and to beat the old one."""

import numpy as np

from molkind.ontology.ontology import Rows
from molkind.programs.registry import Record
from molkind.synth.judging.evidence import Evidence

WIDE_GAP = 0.2
_CHANCE = 0.01


def wide_gap(evidence: Evidence, class_id: str, matches: Rows) -> str | None:
    """The problem, if recall or precision is lower on validation by more than chance explains."""
    filed = evidence.filed(class_id)
    for measure, rows, right in (("recall", filed, matches), ("precision", matches, filed)):
        shown, hits = evidence.training[rows], np.isin(rows, right)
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


def improves(new: Record, old: Record) -> bool:
    """Of two that pass, scored on the same molecules, whether the new one is to replace the old.

    A program for a changed definition need only be as good.
    """
    redefined = new.provenance.class_hash != old.provenance.class_hash
    return _merit(new) > _merit(old) or (redefined and _merit(new) == _merit(old))


def _merit(record: Record) -> tuple[bool, float]:
    """F1 would reward an exact program for leaving out members that are merely unfiled."""
    exact = record.declaration.exact
    return exact, record.scores.recall if exact else record.scores.f1
