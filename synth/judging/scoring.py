"""Scores a candidate, and checks it against every rule of acceptance but the review."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import parse
from molkind.chem.verdict import Verdict
from molkind.ontology.hierarchy import reachable
from molkind.ontology.ontology import Rows
from molkind.programs.allowlist import violations
from molkind.programs.cases import is_term_id
from molkind.programs.program import Program, ProgramError
from molkind.programs.registry import Scores
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Example, among, sample, without
from molkind.synth.judging.memorising import memorised
from molkind.synth.judging.sweeps import MAX_FAILURES, SweepError
from molkind.synth.workspace import Workspace

EXACT_RECALL = 0.95
INDICATIVE_F1 = 0.5
MAX_DISPUTES = 30
# A sample that finds fewer members than this cannot pass, and is not worth a sweep.
_HOPELESS_RECALL = {True: 0.85, False: 0.3}
_SAMPLED_MEMBERS, _SAMPLED_OTHERS, _SAMPLED_MATCHES = 100, 30, 300
_SHOWN = 4


@dataclass
class Report:
    """What scoring found. It passed if there are no problems.

    `required` counts the members that the program is held to. `scores` and `matches` are set once
    the corpus has been swept. `contested` cases and `missed_rows` may be put to a reviewer.
    """

    problems: list[str] = field(default_factory=list)
    required: int = 0
    required_found: int = 0
    three_star: bool = False
    disputes_needed: int = 0
    scores: Scores | None = None
    matches_key: str | None = None
    matches: Rows = field(default_factory=lambda: np.array([], dtype=np.int64))
    missed_rows: Rows = field(default_factory=lambda: np.array([], dtype=np.int64))
    contested: list[str] = field(default_factory=list)
    errors: list[Example] = field(default_factory=list)
    wrong_cases: list[Example] = field(default_factory=list)
    offenders: list[Example] = field(default_factory=list)
    missed: list[Example] = field(default_factory=list)
    strong_negatives: list[Example] = field(default_factory=list)
    unfiled: list[Example] = field(default_factory=list)

    def score(self, *, exact: bool) -> float:
        """From 0 to 1: how near the program is to acceptance. Only one that passed is above 0.9."""
        if self.errors or not (self.required or self.scores):
            return 0.0
        recall = self.required_found / self.required if self.required else 1.0
        f1 = self.scores.f1 if self.scores else 0.0
        merit = 0.8 * recall + 0.2 * f1 if exact else f1
        return 0.9 * merit / (1 + len(self.wrong_cases)) if self.problems else 0.9 + 0.1 * merit


class Scorer:
    """Scores one program against a catalogue.

    With `dispute`, missed members and answers that the author contests go to a reviewer. A program
    that is scored `again` was sampled when it was submitted, and gets examples only if it fails.
    """

    def __init__(
        self,
        workspace: Workspace,
        catalogue: Catalogue,
        program: Program,
        *,
        dispute: bool = False,
        again: bool = False,
    ) -> None:
        self.workspace = workspace
        self.evidence = workspace.evidence
        self.catalogue = catalogue.including(program)
        self.program = program
        self.declared = program.declaration
        self.class_id = self.declared.class_id
        self.cases = workspace.cases(self.class_id)
        self.report = Report()
        self._dispute = dispute
        self._again = again
        self._verdicts: dict[int, Verdict] = {}

    def try_out(self) -> bool:
        """The quick checks, in a process of the program's own. True if it is worth a sweep."""
        with self._noting_problems():
            self.report.problems += self._static_problems()
            if not self.report.problems:
                self._check_cases()
                if not self._again:
                    self._try_sample()
        return not self.report.problems

    def finish(self, catalogue: Catalogue) -> Report:
        """The checks on the whole corpus, beside the programs that are in the catalogue by now."""
        self.catalogue = catalogue.including(self.program)
        if not self.report.problems:
            with self._noting_problems():
                self._sweep()
        return self.report

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except ProgramError as error:
            self.report.problems.append(str(error))
            if isinstance(error, SweepError):
                self._note_failures(error.failures)

    def verdicts(self, molecules: list[Molecule]) -> list[Verdict]:
        """The program's verdicts with screening off. Raises if it fails on any."""
        packed = [molecule.to_bytes() for molecule in molecules]
        return self._judge(packed, lambda index: Example(molecules[index].smiles, "a test case"))

    def row_verdicts(self, rows: Iterable[int]) -> dict[int, Verdict]:
        """The same for rows of the corpus. No row is run twice."""
        wanted = [int(row) for row in rows]
        new = [row for row in wanted if row not in self._verdicts]
        packed = [self.evidence.corpus.packed(row) for row in new]
        verdicts = self._judge(packed, lambda index: self.evidence.example(new[index]))
        self._verdicts.update(zip(new, verdicts, strict=True))
        return {row: self._verdicts[row] for row in wanted}

    def case_molecule(self, key: str) -> tuple[Molecule, str] | None:
        """A case's molecule and name, unless it is a term that may not be scored here."""
        ontology = self.evidence.ontology
        if (row := ontology.rows.get(key)) is not None:
            usable = self.evidence.scored[row]
            return (self.evidence.corpus.molecule(row), ontology.names[key]) if usable else None
        return None if is_term_id(key) else (parse(key), "an edited member")

    def _judge(self, packed: list[bytes], example: Callable[[int], Example]) -> list[Verdict]:
        sweeps = self.workspace.sweeps
        outcomes = sweeps.verdicts(self.catalogue, [self.class_id], packed, screening=False)
        failures = {
            i: next(iter(o.failures.values())) for i, o in enumerate(outcomes) if o.failures
        }
        if failures:
            self.report.errors = [
                replace(example(i), remark=failures[i]) for i in _telling(failures)
            ]
            raise ProgramError("the program failed to run")
        return [outcome.verdicts[self.class_id] for outcome in outcomes]

    def _static_problems(self) -> list[str]:
        problems = violations(self.program.source) + list(memorised(self.program, self.evidence))
        name = self.evidence.ontology.names[self.class_id]
        if self.declared.name != name:
            problems.append(f"the name of {self.class_id} is {name!r}")
        declarations = self.catalogue.declarations
        problems += [
            f"the name {name!r} is taken by {term}"
            for term, other in declarations.items()
            if other.name == name and term != self.class_id
        ]
        needed = self.catalogue.dependencies.closure([self.class_id])
        if self.declared.exact:
            voters = [declarations[term].name for term in needed if not declarations[term].exact]
            problems += [
                f"an exact program cannot build on the indicative {voter}" for voter in voters
            ]
        return problems

    def _try_sample(self) -> None:
        """Run on members, near misses and other molecules."""
        evidence, report = self.evidence, self.report
        members = sample(self._required(), _SAMPLED_MEMBERS)
        others = [
            sample(evidence.siblings(self.class_id), _SAMPLED_OTHERS),
            sample(np.flatnonzero(evidence.scored), _SAMPLED_OTHERS),
        ]
        verdicts = self.row_verdicts(sorted({*np.concatenate([members, *others]).tolist()}))
        found = np.array([row for row in members if verdicts[row]], dtype=np.int64)
        self._note_recall(members, found)
        if self.declared.scope == "contains" and any(v and not v.atoms for v in verdicts.values()):
            report.problems.append("a yes must give the atoms concerned")
        if any(not verdict.reason.strip() for verdict in verdicts.values()):
            report.problems.append("every verdict must give a reason")
        hopeless = len(found) < _HOPELESS_RECALL[self.declared.exact] * len(members)
        if hopeless and not (self._dispute and len(found)):
            report.problems.append("it misses too many members")
        if report.problems:
            self._show_missed()

    def _required(self) -> Rows:
        """The members that count, less those that a reviewer found misfiled."""
        if not self.declared.exact:
            return self.evidence.filed(self.class_id)
        members, self.report.three_star = self.evidence.required(self.class_id)
        rows = self.evidence.ontology.rows
        misfiled = [rows[key] for key, member in self.cases.items() if not member and key in rows]
        return members[~np.isin(members, misfiled)]

    def _note_recall(self, members: Rows, matches: Rows) -> None:
        self.report.missed_rows = without(members, matches)
        self.report.required = len(members)
        self.report.required_found = len(members) - len(self.report.missed_rows)

    def _check_cases(self) -> None:
        known = {key: found for key in self.cases if (found := self.case_molecule(key))}
        verdicts = self.verdicts([molecule for molecule, _ in known.values()])
        answers = self.workspace.answers(self.class_id)
        for (key, (molecule, name)), verdict in zip(known.items(), verdicts, strict=True):
            if verdict.member == self.cases[key] or not self.declared.exact:
                continue
            if self._dispute and len(answers[key]) == 1:
                self.report.contested.append(key)
            else:
                remark = disagreement(verdict.member, verdict.reason)
                self.report.wrong_cases.append(Example(molecule.smiles, name, remark))
        if self.report.wrong_cases:
            self.report.problems.append("it disagrees with earlier reviews")

    def _sweep(self) -> None:
        evidence, report = self.evidence, self.report
        report.matches_key, matches = self.workspace.sweeps.matches(self.catalogue, self.class_id)
        report.matches = matches
        filed, curated = evidence.filed(self.class_id), evidence.ontology.three_star
        found = among(filed, matches)
        sets = (filed, found, matches)
        report.scores = Scores(*map(len, sets), *(int(curated[rows].sum()) for rows in sets))
        self._note_recall(self._required(), matches)
        screened_out = without(
            np.array([row for row, yes in self._verdicts.items() if yes], dtype=np.int64), matches
        )
        if len(screened_out):
            report.problems.append("a screen refuses molecules to which classify says yes")
            report.offenders += self._examples(screened_out, "fails a screen")
        if self.declared.exact:
            self._check_recall()
            self._check_ancestors(matches)
        elif report.scores.f1 < INDICATIVE_F1:
            report.problems.append(f"an indicative program needs an F1 of {INDICATIVE_F1}")
        if report.problems or not self._again:
            self._show_missed()
            self._show_matches(without(matches, filed))

    def _check_recall(self) -> None:
        report = self.report
        needed = report.required - math.floor(report.required_found / EXACT_RECALL + 1e-9)
        if needed <= 0:
            return
        if self._dispute and needed <= MAX_DISPUTES:
            report.disputes_needed = needed
        else:
            report.problems.append(
                f"an exact program must find {EXACT_RECALL:.0%} of the members. Mend it or, if at"
                f" least {needed} of those missed are misfiled, dispute them"
                f" (at most {MAX_DISPUTES})"
            )

    def _check_ancestors(self, matches: Rows) -> None:
        """An ancestor with no cached sweep is run on a sample of the matches."""
        catalogue, sweeps = self.catalogue, self.workspace.sweeps
        implied = reachable(self.class_id, catalogue.dependencies.genus)
        ancestors = sorted(
            term
            for term in self.evidence.ontology.ancestors(self.class_id) - implied
            if term not in catalogue.rejected
            if term in catalogue.declarations and catalogue.declarations[term].exact
        )
        known = {term: sweeps.cached(catalogue, term) for term in ancestors}
        refused = {term: without(matches, rows) for term, rows in known.items() if rows is not None}
        if unswept := [term for term in ancestors if term not in refused]:
            rows = sample(matches, _SAMPLED_MATCHES)
            outcomes = sweeps.verdicts(
                catalogue, unswept, [*map(self.evidence.corpus.packed, rows)]
            )
            for term in unswept:
                passed = [bool(outcome.verdicts.get(term, True)) for outcome in outcomes]
                refused[term] = rows[~np.array(passed, dtype=bool)]
        broken = [term for term, rows in refused.items() if len(rows)]
        for term in sorted(self.evidence.ontology.most_specific(broken)):
            name = catalogue.declarations[term].name
            self.report.problems.append(
                f"its exact ancestor {name!r} refuses {len(refused[term])} of its matches"
            )
            self.report.offenders += self._examples(refused[term], f"is outside {name}")

    def _examples(self, rows: Rows, remark: str) -> list[Example]:
        chosen = self.evidence.diverse(self.evidence.shown(rows), 2)
        return [self.evidence.example(row, remark) for row in chosen]

    def _with_reasons(self, rows: list[int]) -> list[Example]:
        verdicts = self.row_verdicts(rows)
        return [self.evidence.example(row, verdicts[row].reason) for row in rows]

    def _show_missed(self) -> None:
        count = 2 * _SHOWN if self.report.problems else _SHOWN
        rows = self.evidence.diverse(self.evidence.shown(self.report.missed_rows), count)
        self.report.missed = self._with_reasons(rows)

    def _show_matches(self, unfiled: Rows) -> None:
        evidence = self.evidence
        excluded = evidence.excluded(self.class_id, evidence.shown(unfiled))
        strong = evidence.diverse(np.array(sorted(excluded), dtype=np.int64), 2)
        rest = without(evidence.shown(unfiled), list(excluded))
        weak = evidence.diverse(rest, _SHOWN, unlike=evidence.filed(self.class_id))
        examples = self._with_reasons(strong + weak)
        self.report.strong_negatives = [
            replace(example, remark=f"{example.remark}; but filed as {excluded[row]}")
            for row, example in zip(strong, examples, strict=False)
        ]
        self.report.unfiled = examples[len(strong) :]

    def _note_failures(self, failures: Mapping[int, str]) -> None:
        self.report.errors = [self.evidence.example(r, failures[r]) for r in _telling(failures)]


def try_out_together(
    workspace: Workspace,
    catalogue: Catalogue,
    programs: Iterable[Program],
    *,
    dispute: bool = False,
    again: bool = False,
) -> list[Scorer]:
    """Try out each program in turn, then sweep the corpus once for all that are worth it."""
    scorers, hopeful = [], set()
    for program in programs:
        scorers.append(
            scorer := Scorer(workspace, catalogue, program, dispute=dispute, again=again)
        )
        if scorer.try_out():
            catalogue = scorer.catalogue
            hopeful.add(scorer.class_id)
    if hopeful:
        workspace.sweeps.share(catalogue, hopeful)
    return scorers


def disagreement(verdict: bool, reason: str) -> str:
    """A program's verdict beside the review's."""
    said, expected = ("yes", "no") if verdict else ("no", "yes")
    return f"program: {said}, {reason}; review: {expected}"


def _telling(failures: Mapping[int, str]) -> list[int]:
    """A few failures, the rarest causes first: most of the rest were merely not run."""
    counts = Counter(failures.values())
    return sorted(failures, key=lambda index: counts[failures[index]])[:MAX_FAILURES]
