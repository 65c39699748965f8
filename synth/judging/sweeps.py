"""Finds which molecules of the corpus programs match, running each on as few as can be."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from functools import cache, partial
from queue import SimpleQueue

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

Found = dict[str, RowSet]
# Each job loads its programs anew, so one with many programs takes more molecules.
_CHUNK, _CHUNK_FOR_A_PROGRAM = 4_000, 2
_CHUNKS_FOR_A_SANDBOX, _MOST_SANDBOXES = 4, 8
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
        due: dict[str, RowSet] = {}
        waiting: set[str] = set()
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

    def __init__(
        self,
        evidence: Evidence,
        store: SweepCache,
        sandbox: Sandbox,
        open_sandbox: Callable[[], AbstractContextManager[Sandbox]],
    ) -> None:
        self.code = Code()
        self.store = store
        self._evidence = evidence
        self._sandbox = sandbox
        self._open_sandbox = open_sandbox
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
        found: Found = defaultdict(int)
        rows = self._ordered(set(due.values()))
        size = max(_CHUNK, _CHUNK_FOR_A_PROGRAM * len(due))
        chunks = [rows[start : start + size] for start in range(0, len(rows), size)]
        with tqdm(desc="Sweeping", total=len(rows), disable=None, leave=False, delay=2) as progress:
            for chunk, matches in self._in_sandboxes(partial(self._chunk, sweep, due), chunks):
                for term, matched in matches.items():
                    found[term] |= matched
                progress.update(len(chunk))
        ran = due.keys() - sweep.failures.keys()
        for term in sweep.keys:
            if term in ran:
                tried, before = due[term], sweep.rules[term]
                for genus in sweep.catalogue.dependencies.genus(term):
                    tried &= sweep.yes[genus]
                matched = before.matched | found[term] & tried
                whole = before.whole or (term in sweep.wanted and sweep.among == self._scored)
                sweep.rules[term] = Swept(before.tried | tried, matched, whole)
            sweep.settle(term)
        self.store.keep_swept({sweep.keys[term]: sweep.rules[term] for term in ran})

    def _in_sandboxes(
        self, work: Callable[[Sandbox, Rows], Found], chunks: list[Rows]
    ) -> Iterator[tuple[Rows, Found]]:
        """Do the work on each chunk. A long pass gets a sandbox for each core."""
        count = min(os.cpu_count() or 1, _MOST_SANDBOXES, len(chunks) // _CHUNKS_FOR_A_SANDBOX)
        if count < 2:
            yield from ((chunk, work(self._sandbox, chunk)) for chunk in chunks)
            return
        idle: SimpleQueue[Sandbox] = SimpleQueue()

        def in_any(chunk: Rows) -> Found:
            sandbox = idle.get()
            try:
                return work(sandbox, chunk)
            finally:
                idle.put(sandbox)

        with ExitStack() as exits:
            idle.put(self._sandbox)
            for _ in range(count - 1):
                idle.put(exits.enter_context(self._open_sandbox()))
            threads = ThreadPoolExecutor(count)
            exits.callback(threads.shutdown, cancel_futures=True)
            yield from zip(chunks, threads.map(in_any, chunks), strict=True)

    def _chunk(self, sweep: Sweep, due: dict[str, RowSet], sandbox: Sandbox, chunk: Rows) -> Found:
        """A program that fails is noted in the sweep, and the chunk is run again without it."""
        catalogue, here = sweep.catalogue, row_set(chunk)
        assumed = [term for term, rows in sweep.yes.items() if rows & here == here]

        def run(targets: list[str], rows: list[int]) -> list[tuple[int, Outcome]]:
            molecules = list(map(self._evidence.corpus.packed, rows))
            job = job_for(catalogue, targets, molecules, assumed=assumed)
            return list(zip(rows, sandbox.run(job), strict=True))

        found = defaultdict(list)
        while targets := [t for t in due if due[t] & here and t not in sweep.failures]:
            outcomes = run(targets, chunk.tolist())
            if not (faults := telling_failures(outcomes, targets)):
                for row, outcome in outcomes:
                    for term in outcome.verdicts:
                        found[term].append(row)
                break
            faults = _blamed(run, targets, faults)
            for term in sweep.keys:
                if broken := [t for t in catalogue.dependencies.closure([term]) if t in faults]:
                    sweep.failures.setdefault(term, faults[broken[0]])
        return {term: row_set(rows) for term, rows in found.items()}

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


def _blamed(
    run: Callable[[list[str], list[int]], list[tuple[int, Outcome]]],
    targets: list[str],
    faults: dict[str, dict[int, str]],
) -> dict[str, dict[int, str]]:
    """A crash or a time-out fails every target. Halving them finds one that is at fault."""
    if len(targets) > 1 and faults.keys() >= set(targets):
        for half in (targets[: len(targets) // 2], targets[len(targets) // 2 :]):
            if found := telling_failures(run(half, list(faults[targets[0]])), half):
                return _blamed(run, half, found)
    return faults
