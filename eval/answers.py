"""Each method's answers for many molecules, as sparse matrices."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from molkind.ensemble.deciding import Case, Decider
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.votes import ProgramVotes
from molkind.models.incidence import incidence
from molkind.models.predictor import Probabilities

_CHUNK = 1024


def deciders(options: Options, programs: Programs) -> dict[str, Decider]:
    """The methods that are scored. "vote" is the curated answer by Chebifier's vote."""
    calibrated = replace(options, combiner="calibrated", weights=())
    variants = {
        "default": replace(calibrated, method="default"),
        "curated": replace(calibrated, method="curated"),
        "vote": replace(options, method="curated", combiner="vote"),
        "neural": replace(calibrated, method="neural"),
        "programs": replace(calibrated, method="programs"),
    }
    return {name: Decider(variant, programs) for name, variant in variants.items()}


class Answers:
    """Each molecule's `classes`, and the combiners' `scores` in the decider's columns."""

    def __init__(
        self, decider: Decider, cases: Sequence[Case], tables: Mapping[str, Probabilities]
    ) -> None:
        self.decider = decider
        if not decider.records:
            cases = [case._replace(said=ProgramVotes((), ())) for case in cases]
        self.classes: list[list[str]] = []
        scores = []
        for start in range(0, len(cases), _CHUNK):
            part = cases[start : start + _CHUNK]
            sheets = {name: table[start : start + _CHUNK] for name, table in tables.items()}
            chunk = decider.scores([case.said for case in part], sheets)
            self.classes += [list(decision.basis) for decision in decider.decide(part, chunk)]
            scores.append(sparse.csr_array(np.nan_to_num(chunk)))
        self.scores = sparse.vstack(scores, format="csr")

    def given(self, class_ids: Sequence[str]) -> sparse.csr_array:
        """Molecules by these classes: whether the answer holds the class."""
        return incidence(self.classes, class_ids)
