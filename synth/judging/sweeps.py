"""Runs programs over the corpus in the sandbox, and caches which molecules each one matches."""

from collections.abc import Collection, Sequence
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from molkind.base.files import replacing
from molkind.ontology.ontology import Rows
from molkind.programs.program import ProgramError, source_hash
from molkind.programs.runner import Outcome
from molkind.programs.toolkit import code_hash
from molkind.sandbox.protocol import Job, Sandbox
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence

MAX_FAILURES = 3
_CHUNK = 10_000


class SweepError(ProgramError):
    """A program failed on some rows."""

    def __init__(self, name: str, failures: dict[int, str]) -> None:
        super().__init__(f"the program for {name} failed to run")
        self.failures = failures


class Sweeps:
    """A sweep covers the training and validation parts."""

    def __init__(self, evidence: Evidence, sandbox: Sandbox) -> None:
        self._evidence = evidence
        self._sandbox = sandbox
        self._folder = evidence.corpus.folder / "sweeps"
        self._loaded: dict[str, Rows] = {}
        self._digests: dict[str, str] = {}
        self._keys: WeakKeyDictionary[Catalogue, dict[str, str]] = WeakKeyDictionary()

    def verdicts(
        self,
        catalogue: Catalogue,
        targets: Sequence[str],
        molecules: Sequence[bytes],
        *,
        screening: bool = True,
    ) -> list[Outcome]:
        """Yes and no verdicts, with reasons, on a few molecules."""
        job = Job(
            programs=catalogue.needed_for(targets),
            targets=targets,
            molecules=molecules,
            screening=screening,
            max_failures=MAX_FAILURES,
        )
        return self._sandbox.run(job) if molecules else []

    def matches(self, catalogue: Catalogue, class_id: str) -> tuple[str, Rows]:
        """The key of the program's sweep, and the rows that it matches."""
        for term in self._unswept(catalogue, [class_id]):
            if self.cached(catalogue, term) is None and (faults := self._sweep(catalogue, [term])):
                raise SweepError(catalogue.declarations[term].name, faults)
        key = self._key(catalogue, class_id)
        assert key
        return key, self._loaded[key]

    def share(self, catalogue: Catalogue, class_ids: Collection[str]) -> None:
        """Sweep programs of one genus, and all below them, in one pass over its molecules.

        They must have passed the allow-list, as they share a process. One that fails is left out.
        """
        genus = catalogue.dependencies.genus
        unswept = self._unswept(catalogue, class_ids) if len(class_ids) > 1 else []
        while roots := [term for term in unswept if self._key(catalogue, term)]:
            group = [term for term in roots if genus(term)[:1] == genus(roots[0])[:1]]
            outside = set(unswept).difference(group)
            for term in unswept:
                below = not set(genus(term)).isdisjoint(group)
                if below and outside.isdisjoint(genus(term)):
                    group.append(term)
                    outside.remove(term)
            self._sweep(catalogue, group)
            rest = filter(outside.__contains__, unswept)
            unswept = [term for term in rest if self.cached(catalogue, term) is None]

    def cached(self, catalogue: Catalogue, class_id: str) -> Rows | None:
        """The rows that the program matches, if they are known without running it."""
        key = self._key(catalogue, class_id)
        return self.stored(key) if key else None

    def stored(self, key: str) -> Rows | None:
        """The rows of an earlier sweep, if the cache still has them."""
        if key not in self._loaded and (path := self._folder / f"{key}.npy").exists():
            self._remember(key, np.load(path).astype(np.int64))
        return self._loaded.get(key)

    def _remember(self, key: str, rows: Rows) -> None:
        self._loaded[key] = rows
        self._digests[key] = f"{len(rows)} {rows.sum()} {(rows * rows).sum()}"

    def _key(self, catalogue: Catalogue, class_id: str) -> str | None:
        """Rests on what the genus matches, not on its code, so a harmless edit stops there."""
        keys = self._keys.setdefault(catalogue, {})
        if class_id not in keys:
            genus = catalogue.dependencies.genus(class_id)
            if any(self.cached(catalogue, term) is None for term in genus):
                return None
            used = map(catalogue.dependencies.resolve, catalogue.declarations[class_id].uses)
            code = [code_hash(catalogue.source(class_id)), catalogue.inputs_hash(*used)]
            keys[class_id] = source_hash(" ".join(code + [self._digests[keys[t]] for t in genus]))
        return keys[class_id]

    def _unswept(self, catalogue: Catalogue, class_ids: Collection[str]) -> list[str]:
        """Those of the programs, and of those that they lie within, that have no sweep yet."""
        order = catalogue.dependencies.closure(class_ids)
        wanted = set(class_ids)
        for term in reversed(order):
            if term in wanted:
                wanted.update(catalogue.dependencies.genus(term))
        unswept: dict[str, None] = {}
        for term in filter(wanted.__contains__, order):
            below_unswept = not unswept.keys().isdisjoint(catalogue.dependencies.genus(term))
            if below_unswept or self.cached(catalogue, term) is None:
                unswept[term] = None
        return list(unswept)

    def _sweep(self, catalogue: Catalogue, targets: list[str]) -> dict[int, str]:
        """Store the matches of each target that fails nowhere. Returns the failures by row."""
        genus = catalogue.dependencies.genus
        roots = [term for term in targets if set(genus(term)).isdisjoint(targets)]
        rows = np.flatnonzero(np.any([self._candidates(catalogue, t) for t in roots], axis=0))
        assumed = set.intersection(*(set(genus(term)) for term in roots))
        found: dict[str, list[int]] = {term: [] for term in targets}
        faults: dict[int, str] = {}
        start = 0
        while start < len(rows) and found:
            chunk = rows[start : start + _CHUNK].tolist()
            job = Job(
                programs=catalogue.needed_for(found),
                targets=list(found),
                molecules=list(map(self._evidence.corpus.packed, chunk)),
                members_only=True,
                assumed=sorted(assumed),
                max_failures=MAX_FAILURES,
            )
            outcomes = list(zip(chunk, self._sandbox.run(job), strict=True))
            if failures := {row: outcome.failures for row, outcome in outcomes if outcome.failures}:
                faults |= {row: next(iter(texts.values())) for row, texts in failures.items()}
                broken = _broken(failures.values())
                closure = catalogue.dependencies.closure
                found = {t: found[t] for t in found if broken.isdisjoint(closure([t]))}
                continue
            for row, outcome in outcomes:
                for term in outcome.verdicts:
                    found[term].append(row)
            start += _CHUNK
        for term, matched in found.items():
            if key := self._key(catalogue, term):
                self._remember(key, np.array(matched, dtype=np.int64))
                with replacing(self._folder / f"{key}.npy") as scratch:
                    np.save(scratch, np.array(matched, dtype=np.int32))
        return faults

    def _candidates(self, catalogue: Catalogue, class_id: str) -> NDArray[np.bool_]:
        possible = self._evidence.scored.copy()
        if screen := catalogue.declarations[class_id].screen:
            possible &= self._evidence.corpus.may_match(screen)
        for term in catalogue.dependencies.genus(class_id):
            within = np.zeros_like(possible)
            within[self.cached(catalogue, term)] = True
            possible &= within
        return possible


def _broken(failures: Collection[dict[str, str]]) -> set[str]:
    """The programs that failed on a molecule, as opposed to not being run on it."""
    real = [texts for texts in failures if not next(iter(texts.values())).startswith("not run")]
    return {term for texts in real or failures for term in texts}
