"""Finds which molecules of the corpus programs match, running each on as few as can be."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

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
    """What is known of some classes and of their genera, `among` some rows.

    `keys` names each one's rule, after those of its genus. `failures` are, by row, the errors of
    each program that failed, or that needs one that did.
    """

    catalogue: Catalogue
    wanted: set[str]
    among: RowSet
    keys: dict[str, str]
    rules: dict[str, Swept]
    yes: dict[str, RowSet] = field(default_factory=dict)
    unknown: dict[str, RowSet] = field(default_factory=dict)
    failures: dict[str, dict[int, str]] = field(default_factory=dict)

    @property
    def matches(self) -> dict[str, RowSet]:
        """The matches of each class that is known on every row."""
        settled = (term for term in self.keys if not self.unknown[term])
        return {term: self.yes[term] for term in settled if term not in self.failures}

    def settle(self, class_id: str) -> None:
        """Work out where the class holds, and where that is unknown, from its rule and genus."""
        rule = self.rules[class_id]
        yes, possible = self.among & rule.matched, self.among & (rule.matched | ~rule.tried)
        for genus in self.catalogue.dependencies.genus(class_id):
            yes &= self.yes[genus]
            possible &= self.yes[genus] | self.unknown[genus]
        self.yes[class_id], self.unknown[class_id] = yes, possible & ~yes

    def due(self) -> dict[str, RowSet]:
        """The rows to run each rule on next. A genus is run only where a wanted class may hold."""
        genus_of = self.catalogue.dependencies.genus
        needed = defaultdict(int, {t: self.unknown[t] for t in self.wanted - self.failures.keys()})
        for term in reversed(self.keys):
            for genus in genus_of(term):
                needed[genus] |= needed[term] & self.unknown[genus]
        due, waiting = {}, set()
        for term in self.keys:
            rule, pending = self.rules[term], [t for t in genus_of(term) if needed[t]]
            # A rule that was swept before waits, since its genus may well match as it did.
            if rows := needed[term] & ~rule.tried:
                if pending and (rule.whole or not waiting.isdisjoint(pending)):
                    waiting.add(term)
                else:
                    due[term] = rows
            elif not waiting.isdisjoint(pending):
                waiting.add(term)
        return due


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
        """Find the matches of these classes, in the whole corpus or `among` some rows."""
        sweep = self._begin(catalogue, class_ids, self._scored if among is None else among)
        while due := sweep.due():
            self._pass(sweep, due)
        return sweep

    def known(self, catalogue: Catalogue, class_ids: Iterable[str]) -> dict[str, RowSet]:
        """The matches of those of the classes that the cache settles. Nothing is run."""
        return self._begin(catalogue, class_ids, self._scored).matches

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

    def _begin(self, catalogue: Catalogue, class_ids: Iterable[str], among: RowSet) -> Sweep:
        wanted = set(class_ids)
        order, needed = catalogue.dependencies.closure(wanted), set(wanted)
        for term in reversed(order):
            if term in needed:
                needed.update(catalogue.dependencies.genus(term))
        keys = {term: self.key(catalogue, term) for term in order if term in needed}
        rules = {term: self.store.swept(key) for term, key in keys.items()}
        # The rows that a screen rules out count as tried.
        screened = {
            term: Swept(self._scored & ~self._screened(screen))
            for term, rule in rules.items()
            if rule is None and (screen := catalogue.declarations[term].screen)
        }
        self.store.keep_swept({keys[term]: rule for term, rule in screened.items()})
        known = {term: rule or screened.get(term, Swept()) for term, rule in rules.items()}
        sweep = Sweep(catalogue, wanted, among, keys, known)
        for term in keys:
            sweep.settle(term)
        return sweep

    def _pass(self, sweep: Sweep, due: dict[str, RowSet]) -> None:
        """Load each molecule once, and run on it the programs that its chunk needs."""
        found: dict[str, list[int]] = defaultdict(list)
        rows = self._ordered(set(due.values()))
        with tqdm(desc="Sweeping", total=len(rows), disable=None, leave=False, delay=2) as progress:
            for start in range(0, len(rows), _CHUNK):
                chunk = rows[start : start + _CHUNK]
                for row, outcome in self._chunk(sweep, due, chunk):
                    for term in outcome.verdicts:
                        found[term].append(row)
                progress.update(len(chunk))
        ran = due.keys() - sweep.failures.keys()
        for term in sweep.keys:
            if term in ran:
                tried, before = due[term], sweep.rules[term]
                for genus in sweep.catalogue.dependencies.genus(term):
                    tried &= sweep.yes[genus]
                matched = before.matched | row_set(found[term]) & tried
                whole = before.whole or (term in sweep.wanted and sweep.among == self._scored)
                sweep.rules[term] = Swept(before.tried | tried, matched, whole)
            sweep.settle(term)
        self.store.keep_swept({sweep.keys[term]: sweep.rules[term] for term in ran})

    def _chunk(
        self, sweep: Sweep, due: dict[str, RowSet], chunk: Rows
    ) -> list[tuple[int, Outcome]]:
        """A program that fails is noted in the sweep, and the chunk is run again without it."""
        catalogue, here = sweep.catalogue, row_set(chunk)
        assumed = [term for term, rows in sweep.yes.items() if rows & here == here]
        while targets := [t for t in due if due[t] & here and t not in sweep.failures]:
            outcomes = self._outcomes(catalogue, targets, chunk.tolist(), assumed)
            if not (faults := telling_failures(outcomes, targets)):
                return outcomes
            faults = self._blamed(catalogue, targets, faults)
            for term in sweep.keys:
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
        return row_set(np.flatnonzero(self._evidence.corpus.may_match(screen)))
