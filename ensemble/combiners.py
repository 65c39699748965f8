"""Joins the votes on each class into one score."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned
from molkind.ensemble.votes import NO, YES, ClassTable, Votes
from molkind.models.bundle import Bundle

Floats = NDArray[np.float64]

FORMAT = 1
FILE = "combiners.json"
# Each class has weights of its own for these terms, which come first. Weights are stored in the
# order of the terms, so that order is a part of the format.
OWN_TERMS = ("constant", "mean logit", "yes")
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
    names: list[str]
    terms: Floats


def cells_of(votes: Votes, class_table: ClassTable, counts: Floats) -> Cells:
    """`counts` are the programs' records, as in `ClassTable.counts`."""
    best = np.fmax.reduce(votes.models, axis=0)
    matched = votes.programs[:, : class_table.learned] == YES
    in_question = (best > _HOPELESS) | (matched & ~np.isnan(best))
    rows, columns = np.divmod(np.flatnonzero(in_question), class_table.learned)
    chances = votes.models[:, rows, columns].astype(np.float64).clip(_CERTAINTY, 1 - _CERTAINTY)
    logits = np.log(chances / (1 - chances))
    mean = np.nanmean(logits, axis=0)
    own_models = class_table.models.own
    leanings = np.nan_to_num(logits[: len(own_models)] - mean)

    vote, exact = votes.programs[rows, columns], class_table.exact[columns]
    yes, no = vote == YES, vote == NO
    members, found, matches = counts
    precision = np.log((found + 0.5) / (matches - found + 0.5))[columns]
    misses = np.log((members - found + 0.5) / (members + 1))[columns]
    size = np.log(class_table.members.clip(20) / 100)[columns]
    guards = class_table.guards[columns]
    barred = ((votes.programs[rows[:, None], guards] == NO) & (guards >= 0)).any(axis=1)
    terms = {
        "constant": np.ones(len(rows)),
        "mean logit": mean,
        "yes": yes,
        "size": size,
        "size x mean logit": size * mean,
        "confidence": np.abs(mean),
        "an exact ancestor says no": barred,
        "exact yes": yes & exact,
        "yes x mean logit": yes * mean,
        "yes x precision": yes * precision,
        "yes x high precision": yes * np.maximum(precision, 0),
        "no": no,
        "exact no": no & exact,
        "no x mean logit": no * mean,
        "no x misses": no * misses,
    }
    terms |= {
        f"leaning of {one.name}": leaning for one, leaning in zip(own_models, leanings, strict=True)
    }
    return Cells(rows, columns, list(terms), np.stack(list(terms.values()), axis=1))


class Calibrated:
    """A logistic regression for each class: the chance that ChEBI files the molecule there.

    The shared weights read a program's record from the registry, so they serve a new program
    too. A class's own weights are used only with the program that they were fitted with.
    """

    def __init__(self, class_table: ClassTable, calibration: Mapping[str, Any]) -> None:
        self._class_table = class_table
        table = class_table.models.panel
        self.weights = np.tile(calibration["shared"][table], (len(class_table.class_ids), 1))
        for term, (program, *own) in calibration[table].items():
            if term in class_table.columns and program == program_hash(class_table, term):
                self.weights[class_table.columns[term], : len(OWN_TERMS)] += own
        self.thresholds = usual_thresholds(class_table)
        for term, threshold in calibration.get(f"{table} thresholds", {}).items():
            if term in class_table.columns:
                self.thresholds[class_table.columns[term]] = threshold

    def scores(self, votes: Votes) -> Floats:
        """Molecules by classes; NaN where no model votes."""
        cells = cells_of(votes, self._class_table, self._class_table.counts)
        scores = np.zeros(votes.models.shape[1:])
        scores[cells.rows, cells.columns] = logistic(
            (cells.terms * self.weights[cells.columns]).sum(axis=1)
        )
        return votes.widened(scores)


class Vote:
    """Chebifier's vote: the share of yes in confidence x (1 + validation F1) x a manual weight."""

    def __init__(
        self, class_table: ClassTable, calibration: Mapping[str, Any], weights: Mapping[str, float]
    ) -> None:
        models = class_table.models
        voters = [*models.names, "programs"]
        if unknown := weights.keys() - voters:
            raise MolkindError(f"{min(unknown)!r} is none of the voters: {', '.join(voters)}")
        f1 = np.zeros((len(voters), len(class_table.class_ids)))
        places = [models.bundle.predictors.index(one) for one in models.own]
        for term, by_model in calibration["f1"].items():
            if term in class_table.columns:
                f1[: len(places), class_table.columns[term]] = [by_model[at] for at in places]
        for term, record in class_table.records.items():
            f1[-1, class_table.columns[term]] = record.scores.f1
        self._trust = (1 + f1) * np.array([[weights.get(name, 1.0)] for name in voters])
        self.thresholds = np.full(len(class_table.class_ids), 0.5)

    def scores(self, votes: Votes) -> Floats:
        """Molecules by classes; NaN where no model votes."""
        learned = slice(votes.models.shape[2])
        programs = votes.programs[None, :, learned]
        signed = np.concatenate([np.nan_to_num(2 * votes.models - 1), programs])
        weighted = signed * self._trust[:, None, learned]
        shares = weighted.clip(0).sum(axis=0) / np.abs(weighted).sum(axis=0).clip(1e-12)
        return votes.widened(shares)


def usual_thresholds(class_table: ClassTable) -> Floats:
    """F1 is highest at a threshold of half of itself, and small classes have a lower F1."""
    return np.asarray(np.interp(np.log10(class_table.members.clip(1)), (2, 3), (0.3, 0.45)))


def program_hash(class_table: ClassTable, class_id: str) -> str | None:
    """What identifies the class's program, if it has one."""
    record = class_table.records.get(class_id)
    return record.provenance.source_hash if record else None


def logistic(logits: Floats) -> Floats:
    """Probabilities from logits."""
    return 0.5 + 0.5 * np.tanh(logits / 2)
