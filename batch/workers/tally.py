"""Counts of what a run has done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from molkind.batch.writing.format import Answer
from molkind.batch.writing.summaries import count_levels
from molkind.ensemble.levels.counts import Levels

_ERRORS_NAMED = 5


@dataclass
class Tally:
    """Counts of records. `first_errors` say where some errors are, and what they are.

    `levels` pairs each path of levels with its molecules.
    """

    records: int = 0
    empty: int = 0
    errors: int = 0
    resumed: int = 0
    first_errors: list[str] = field(default_factory=list)
    levels: list[tuple[Levels, int]] = field(default_factory=list)

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Tally":
        """The counts for some answers."""
        errors = [f"{record.place}: {result.error}" for record, result in answers if result.error]
        empty = sum(result.status == "empty" for _, result in answers)
        levels = list(count_levels(answers).items())
        return cls(len(answers), empty, len(errors), 0, errors[:_ERRORS_NAMED], levels)

    def add(self, other: "Tally") -> None:
        """Count those records too."""
        self.records += other.records
        self.empty += other.empty
        self.errors += other.errors
        self.resumed += other.resumed
        self.first_errors = (self.first_errors + other.first_errors)[:_ERRORS_NAMED]
        self.levels = list((Counter(dict(self.levels)) + Counter(dict(other.levels))).items())
