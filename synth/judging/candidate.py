"""A program before the judge, and what is found out about it."""

from dataclasses import dataclass, field

import numpy as np

from molkind.ontology.ontology import Rows
from molkind.programs.program import Declaration, Program
from molkind.programs.registry import Record, Review, Scores
from molkind.synth.judging.evidence import Example, Specimen
from molkind.synth.judging.sweep_cache import RowSet
from molkind.synth.ledger.attempts import Question


@dataclass
class Difference:
    """How a program differs from the one that it replaces.

    `gained` and `lost` are rows of the corpus. `own` are sampled molecules on which it is the new
    text that makes the difference, and not the toolkit or the genus; `probes` are among them.
    """

    gained: RowSet = 0
    lost: RowSet = 0
    own: list[Specimen] = field(default_factory=list)
    probes: list[Specimen] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.gained or self.lost or self.probes)

    @property
    def size(self) -> int:
        """On how many molecules of the corpus the two differ."""
        return (self.gained | self.lost).bit_count()

    @property
    def words(self) -> str:
        """The counts, for an author."""
        probes = f", and differs on {len(self.probes)} probes" if self.probes else ""
        return f"gains {self.gained.bit_count()} and loses {self.lost.bit_count()}{probes}"


@dataclass
class Report:
    """What the judge found. The program passed if there are no problems.

    `required` counts the members that it is held to. `scores` and `matches` are set once the
    corpus has been swept, and `difference` once it has been compared with an earlier program.
    `conflicts` are, by ancestor, the settled members of this class that the ancestor refuses.
    """

    problems: list[str] = field(default_factory=list)
    required: int = 0
    required_found: int = 0
    three_star: bool = False
    disputes_needed: int = 0
    scores: Scores | None = None
    matches: RowSet = 0
    difference: Difference | None = None
    missed_rows: Rows = field(default_factory=lambda: np.array([], dtype=np.int64))
    contested: list[Specimen] = field(default_factory=list)
    conflicts: dict[str, list[Specimen]] = field(default_factory=dict)
    errors: list[Example] = field(default_factory=list)
    wrong_cases: list[Example] = field(default_factory=list)
    offenders: list[Example] = field(default_factory=list)
    missed: list[Example] = field(default_factory=list)
    strong_negatives: list[Example] = field(default_factory=list)
    unfiled: list[Example] = field(default_factory=list)

    @property
    def matches_before(self) -> RowSet | None:
        """What the earlier program matched, if that is known."""
        difference = self.difference
        return None if difference is None else self.matches & ~difference.gained | difference.lost

    def note_errors(self, errors: list[Example]) -> bool:
        """Fail the program if it failed to run. Says whether it did."""
        if errors:
            self.problems.append("the program, or one that it needs, failed to run")
            self.errors = errors
        return bool(errors)

    def score(self, *, exact: bool) -> float:
        """From 0 to 1: how near the program is to acceptance. Only one that passed is above 0.9."""
        if self.errors or not (self.required or self.scores):
            return 0.0
        recall = self.required_found / self.required if self.required else 1.0
        f1 = self.scores.f1 if self.scores else 0.0
        merit = 0.8 * recall + 0.2 * f1 if exact else f1
        return 0.9 * merit / (1 + len(self.wrong_cases)) if self.problems else 0.9 + 0.1 * merit


@dataclass(eq=False)
class Candidate:
    """A program for one class, with the record of the one that it would replace.

    `before_source` is that program's text, if it is still to be had. A candidate that passes keeps
    the `review` of that program, or has `questions` for a reviewer, or else rests on the review of
    other rows of its series. An indicative one needs none of these.
    """

    program: Program
    before: Record | None = None
    before_source: str | None = None
    report: Report = field(default_factory=Report)
    review: Review | None = None
    questions: tuple[Question, ...] = ()

    @property
    def declared(self) -> Declaration:
        """What the program declares."""
        return self.program.declaration

    @property
    def class_id(self) -> str:
        """The class that it is for."""
        return self.declared.class_id


def passing(candidates: list[Candidate]) -> list[Candidate]:
    """Those with no problem so far."""
    return [one for one in candidates if not one.report.problems]


def disagreement(verdict: bool, reason: str) -> str:
    """A program's verdict beside the review's."""
    said, expected = ("yes", "no") if verdict else ("no", "yes")
    return f"program: {said}, {reason}; review: {expected}"
