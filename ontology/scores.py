"""Precision, recall and F1 of answers against labels."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

PerClass = NDArray[np.float64]


@dataclass(frozen=True)
class Scores:
    """Precision, recall and F1, averaged over classes."""

    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Counts:
    """True positives, false positives and false negatives of each class. 0/0 counts as 0."""

    tp: PerClass
    fp: PerClass
    fn: PerClass

    @staticmethod
    def of(predicted: NDArray[np.bool_], filed: NDArray[np.bool_]) -> "Counts":
        """Count two dense matrices of molecules by classes."""
        tp = (predicted & filed).sum(axis=0).astype(np.float64)
        return Counts(tp, predicted.sum(axis=0) - tp, filed.sum(axis=0) - tp)

    def select(self, columns: ArrayLike) -> "Counts":
        """The counts of some classes, given as indices or as a mask."""
        chosen = np.asarray(columns)
        return Counts(self.tp[chosen], self.fp[chosen], self.fn[chosen])

    @property
    def members(self) -> PerClass:
        """How many of the molecules scored are filed under each class."""
        return self.tp + self.fn

    @property
    def precision(self) -> PerClass:
        """Each class's precision."""
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> PerClass:
        """Each class's recall."""
        return _ratio(self.tp, self.members)

    @property
    def f1(self) -> PerClass:
        """Each class's F1."""
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    def micro(self) -> Scores:
        """Scores of all classes' counts added together."""
        return Counts(*(part.sum(keepdims=True) for part in (self.tp, self.fp, self.fn))).macro()

    def macro(self) -> Scores:
        """Mean scores of the classes that have a member among the molecules scored."""
        scored = self.members > 0
        if not scored.any():
            return Scores(0.0, 0.0, 0.0)
        return Scores(*(float(of[scored].mean()) for of in (self.precision, self.recall, self.f1)))


def _ratio(top: PerClass, bottom: PerClass) -> PerClass:
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom > 0)
