"""Joins the votes on each class into one score."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned
from molkind.ensemble.ballots import NO, YES, Ballots, Roll
from molkind.models.bundle import Bundle

Floats = NDArray[np.float64]

FORMAT = 1
FILE = "combiners.json"
# Each class has weights of its own for this many terms, the first ones.
OWN_TERMS = 3
# Below this probability from every model, and with no program's yes, the score is 0.
_HOPELESS = 0.002
_CERTAINTY = 1e-5


def read_calibration(bundle: Bundle) -> dict[str, Any]:
    """What `molkind calibrate` fitted for these models."""
    path = bundle.folder / FILE
    calibration = read_versioned(path, FORMAT) if path.exists() else {}
    if calibration.get("models") != bundle.version:
        raise MolkindError(
            f"the models in {bundle.folder} have no combiners yet: "
            f"run `molkind calibrate --ontology FILE --models {bundle.folder}`"
        )
    return calibration


@dataclass(frozen=True)
class Cells:
    """The pairs of molecule and class that are in question, and the terms of their regression."""

    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    terms: Floats


def cells_of(ballots: Ballots, roll: Roll, counts: Floats) -> Cells:
    """`counts` are the programs' records, as in `Roll.counts`."""
    best = np.fmax.reduce(ballots.models, axis=0)
    rows, columns = np.nonzero((best > _HOPELESS) | ((ballots.programs == YES) & ~np.isnan(best)))
    chances = ballots.models[:, rows, columns].astype(np.float64).clip(_CERTAINTY, 1 - _CERTAINTY)
    logits = np.log(chances / (1 - chances))
    mean = np.nanmean(logits, axis=0)
    leanings = np.nan_to_num(logits[: len(roll.jury.bundle.predictors)] - mean)

    vote, exact = ballots.programs[rows, columns], roll.exact[columns]
    yes, no = vote == YES, vote == NO
    members, found, matches = counts
    precision = np.log((found + 0.5) / (matches - found + 0.5))[columns]
    misses = np.log((members - found + 0.5) / (members + 1))[columns]
    size = np.log(roll.members.clip(20) / 100)[columns]
    guards = roll.guards[columns]
    barred = ((ballots.programs[rows[:, None], guards] == NO) & (guards >= 0)).any(axis=1)
    terms = [
        *(np.ones(len(rows)), mean, yes),
        *(size, size * mean, np.abs(mean), barred),
        *(yes & exact, yes * mean, yes * precision, yes * np.maximum(precision, 0)),
        *(no, no & exact, no * mean, no * misses),
        *leanings,
    ]
    return Cells(rows, columns, np.stack(terms, axis=1))


class Calibrated:
    """A logistic regression for each class: the chance that ChEBI files the molecule there.

    The shared weights read a program's record from the registry, so they serve a new program
    too. A class's own weights are used only with the program that they were fitted with.
    """

    def __init__(self, roll: Roll, calibration: Mapping[str, Any]) -> None:
        self._roll = roll
        table = "joint" if roll.records else "neural"
        self.weights = np.tile(calibration["shared"][table], (len(roll.class_ids), 1))
        for term, (program, *own) in calibration[table].items():
            if term in roll.columns and program == program_hash(roll, term):
                self.weights[roll.columns[term], :OWN_TERMS] += own
        # F1 is highest at a threshold of half of itself, and small classes have a lower F1.
        self.thresholds = np.interp(np.log10(roll.members.clip(1)), (2, 3), (0.3, 0.45))

    def scores(self, ballots: Ballots) -> Floats:
        """Molecules by classes; NaN where no model votes."""
        cells = cells_of(ballots, self._roll, self._roll.counts)
        scores = np.where(np.isnan(ballots.models).all(axis=0), np.nan, 0.0)
        scores[cells.rows, cells.columns] = logistic(
            (cells.terms * self.weights[cells.columns]).sum(axis=1)
        )
        return scores


class Vote:
    """Chebifier's vote: the share of yes in confidence x (1 + validation F1) x a manual weight."""

    def __init__(
        self, roll: Roll, calibration: Mapping[str, Any], weights: Mapping[str, float]
    ) -> None:
        voters = [*roll.jury.names, "programs"]
        if unknown := weights.keys() - voters:
            raise MolkindError(f"{min(unknown)!r} is none of the voters: {', '.join(voters)}")
        f1 = np.zeros((len(voters), len(roll.class_ids)))
        for term, by_model in calibration["f1"].items():
            if term in roll.columns:
                f1[: len(by_model), roll.columns[term]] = by_model
        for term, record in roll.records.items():
            f1[-1, roll.columns[term]] = record.scores.f1
        self._trust = (1 + f1) * np.array([[weights.get(name, 1.0)] for name in voters])
        self.thresholds = np.full(len(roll.class_ids), 0.5)

    def scores(self, ballots: Ballots) -> Floats:
        """Molecules by classes; NaN where no model votes."""
        signed = np.concatenate([np.nan_to_num(2 * ballots.models - 1), ballots.programs[None]])
        votes = signed * self._trust[:, None]
        shares = votes.clip(0).sum(axis=0) / np.abs(votes).sum(axis=0).clip(1e-12)
        return np.where(np.isnan(ballots.models).all(axis=0), np.nan, shares)


def program_hash(roll: Roll, class_id: str) -> str | None:
    """What identifies the class's program, if it has one."""
    record = roll.records.get(class_id)
    return record.provenance.source_hash if record else None


def logistic(logits: Floats) -> Floats:
    """Probabilities from logits."""
    return 0.5 + 0.5 * np.tanh(logits / 2)
