"""Finds which molecules of the corpus programs match, running each on as few as can be."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from molkind.base.code import Code
from molkind.ontology.ontology import Rows
from molkind.programs.program import source_hash
from molkind.programs.registry import Record
from molkind.programs.runner import Outcome
from molkind.sandbox.protocol import Sandbox
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence
from molkind.synth.judging.jobs import job_for, telling_failures
from molkind.synth.judging.sweep_cache import RowSet, SweepCache, Swept, mask_of, row_set, rows_of

_CHUNK = 4_000
# Rows are ordered by whether the largest of the sets to be swept hold them.
_ORDERING_SETS = 24


@dataclass
class Sweep:
    """By class, its matches or, if it or a program that it needs failed, the errors by row."""

    matches: dict[str, RowSet] = field(default_factory=dict)
    failures: dict[str, dict[int, str]] = field(default_factory=dict)


class _Due(NamedTuple):
    """A rule that has yet to be run on some `rows`, to be known on all of its `domain`."""

    key: str
    swept: Swept
    domain: RowSet
    rows: RowSet


class Sweeps:
    """A sweep covers the training and validation parts.

    A rule is run only within its genus, and never twice on one row. So when a genus changes, the
    programs below it run just on the rows that it has gained.
    """

    def __init__(self, evidence: Evidence, sandbox: Sandbox, store: SweepCache) -> None:
        self.code = Code()
        self.store = store
        self._evidence = evidence
        self._sandbox = sandbox
        self._scored = row_set(np.flatnonzero(evidence.scored))
        self._screened = cache(self._passing)

    def run(
        self, catalogue: Catalogue, class_ids: Iterable[str], among: RowSet | None = None
    ) -> Sweep:
        """The matches of these classes and of their genera, in the corpus or `among` some rows."""
        sweep, keys = Sweep(), self._keys(catalogue, class_ids)
        while due := self._plan(catalogue, keys, sweep, self._scored if among is None else among):
            self._pass(catalogue, due, sweep, whole=among is None)
        return sweep

    def known(self, catalogue: Catalogue, class_ids: Iterable[str]) -> dict[str, RowSet]:
        """The matches of those of the classes that the cache settles. Nothing is run."""
        sweep = Sweep()
        self._plan(catalogue, self._keys(catalogue, class_ids), sweep, self._scored)
        return sweep.matches

    def name(self, matches: Mapping[str, RowSet]) -> dict[str, str]:
        """By class, the name by which a record's scores refer to the set. The sets are kept."""
        terms = self._evidence.ontology.structures
        names = {
            class_id: source_hash(" ".join(map(terms.__getitem__, rows_of(rows).tolist())))[:10]
            for class_id, rows in matches.items()
        }
        self.store.keep_named({names[class_id]: rows for class_id, rows in matches.items()})
        return names

    def recorded(self, record: Record) -> RowSet | None:
        """What the program matched when it was recorded, if the cache has that."""
        return self.store.named(record.scores.matched)

    def key(self, catalogue: Catalogue, class_id: str) -> str:
        """The rule's key on this corpus, whose folder is named for how it was read."""
        return source_hash(
            self._evidence.corpus.folder.name + catalogue.rule_key(class_id, self.code)
        )

    def _keys(self, catalogue: Catalogue, class_ids: Iterable[str]) -> dict[str, str]:
        """The rule keys of the classes and their genera, each after its own genus."""
        wanted = set(class_ids)
        order = catalogue.dependencies.closure(wanted)
        for term in reversed(order):
            if term in wanted:
                wanted.update(catalogue.dependencies.genus(term))
        return {term: self.key(catalogue, term) for term in order if term in wanted}

    def _plan(
        self, catalogue: Catalogue, keys: dict[str, str], sweep: Sweep, among: RowSet
    ) -> dict[str, _Due]:
        """Put into the sweep what the cache settles. Gives what the next pass is to run."""
        due: dict[str, _Due] = {}
        for term, key in keys.items():
            if term in sweep.matches or term in sweep.failures:
                continue
            genus = catalogue.dependencies.genus(term)
            if broken := [one for one in genus if one in sweep.failures]:
                sweep.failures[term] = sweep.failures[broken[0]]
                continue
            pending, swept = [t for t in genus if t not in sweep.matches], self.store.swept(key)
            # A rule that was swept before waits, since its genus may well match as it did.
            if pending and (swept.whole or not due.keys() >= set(pending)):
                continue
            domain = among
            for one in genus:
                domain &= sweep.matches.get(one, among)
            if not (domain & ~swept.tried or pending):
                sweep.matches[term] = domain & swept.matched
                continue
            rows = domain & ~swept.tried & self._screened(catalogue.declarations[term].screen)
            for one in pending:
                rows &= due[one].rows | due[one].swept.matched
            due[term] = _Due(key, swept, domain, rows)
        return due

    def _pass(self, catalogue: Catalogue, due: dict[str, _Due], sweep: Sweep, whole: bool) -> None:
        """Load each molecule once, and run on it the programs that its chunk needs."""
        found: dict[str, list[int]] = defaultdict(list)
        rows = self._ordered({one.rows for one in due.values()})
        with tqdm(desc="Sweeping", total=len(rows), disable=None, leave=False, delay=2) as progress:
            for start in range(0, len(rows), _CHUNK):
                chunk = rows[start : start + _CHUNK]
                for row, outcome in self._chunk(catalogue, due, chunk, sweep):
                    for term in outcome.verdicts:
                        found[term].append(row)
                progress.update(len(chunk))
        rules = {}
        for term, (key, before, domain, _) in due.items():
            if term not in sweep.failures:
                for genus in catalogue.dependencies.genus(term):
                    domain &= sweep.matches[genus]
                matched = before.matched | row_set(found[term]) & domain
                sweep.matches[term] = matched & domain
                rules[key] = Swept(before.tried | domain, matched, before.whole or whole)
        self.store.keep_swept(rules)

    def _chunk(
        self, catalogue: Catalogue, due: dict[str, _Due], chunk: Rows, sweep: Sweep
    ) -> list[tuple[int, Outcome]]:
        """A program that fails is noted in the sweep, and the chunk is run again without it."""
        here = row_set(chunk)
        assumed = [term for term, rows in sweep.matches.items() if rows & here == here]
        while targets := [t for t in due if due[t].rows & here and t not in sweep.failures]:
            outcomes = self._outcomes(catalogue, targets, chunk.tolist(), assumed)
            if not (faults := telling_failures(outcomes, targets)):
                return outcomes
            faults = self._blamed(catalogue, targets, faults)
            for term in due:
                if broken := [t for t in catalogue.dependencies.closure([term]) if t in faults]:
                    sweep.failures.setdefault(term, faults[broken[0]])
        return []

    def _blamed(
        self, catalogue: Catalogue, targets: list[str], faults: dict[str, dict[int, str]]
    ) -> dict[str, dict[int, str]]:
        """A crash or a time-out fails every target. Halving them finds one that is at fault."""
        if len(targets) > 1 and faults.keys() >= set(targets):
            for half in (targets[: len(targets) // 2], targets[len(targets) // 2 :]):
                outcomes = self._outcomes(catalogue, half, list(faults[targets[0]]), [])
                if found := telling_failures(outcomes, half):
                    return self._blamed(catalogue, half, found)
        return faults

    def _outcomes(
        self, catalogue: Catalogue, targets: list[str], rows: list[int], assumed: list[str]
    ) -> list[tuple[int, Outcome]]:
        molecules = list(map(self._evidence.corpus.packed, rows))
        job = job_for(catalogue, targets, molecules, assumed=assumed)
        return list(zip(rows, self._sandbox.run(job), strict=True))

    def _ordered(self, sets: Collection[RowSet]) -> Rows:
        """The rows of all the sets, with those that the same programs need side by side."""
        length = len(self._evidence.scored)
        union, rank = 0, np.zeros(length, dtype=np.int64)
        for place, rows in enumerate(sorted(sets, key=int.bit_count, reverse=True)):
            union |= rows
            if place < _ORDERING_SETS:
                rank = 2 * rank + mask_of(rows, length)
        wanted = rows_of(union)
        return wanted[np.argsort(rank[wanted], kind="stable")]

    def _passing(self, screen: tuple[str, ...]) -> RowSet:
        if not screen:
            return self._scored
        return row_set(np.flatnonzero(self._evidence.corpus.may_match(screen)))
