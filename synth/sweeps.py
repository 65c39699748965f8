"""Runs programs over the corpus in the sandbox, and caches which molecules each one matches."""

from collections.abc import Sequence

import numpy as np

from molkind.base.files import replacing
from molkind.ontology.ontology import Rows
from molkind.programs.program import ProgramError, source_hash
from molkind.programs.runner import Outcome
from molkind.programs.toolkit import code_hash
from molkind.sandbox.protocol import Job, Sandbox
from molkind.synth.catalogue import Catalogue
from molkind.synth.evidence import Evidence

MAX_FAILURES = 3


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
        genus = catalogue.dependencies.genus(class_id)
        within = [self.matches(catalogue, term)[1] for term in genus]
        key = self._key(catalogue, class_id, within)
        rows = self.stored(key)
        if rows is None:
            rows = self._loaded[key] = self._sweep(catalogue, class_id, within)
            with replacing(self._folder / f"{key}.npy") as scratch:
                np.save(scratch, rows.astype(np.int32))
        return key, rows

    def cached(self, catalogue: Catalogue, class_id: str) -> Rows | None:
        """The rows that the program matches, if they are known without running it."""
        within = []
        for term in catalogue.dependencies.genus(class_id):
            if (rows := self.cached(catalogue, term)) is None:
                return None
            within.append(rows)
        return self.stored(self._key(catalogue, class_id, within))

    def stored(self, key: str) -> Rows | None:
        """The rows of an earlier sweep, if the cache still has them."""
        if key not in self._loaded and (path := self._folder / f"{key}.npy").exists():
            self._loaded[key] = np.load(path).astype(np.int64)
        return self._loaded.get(key)

    def _key(self, catalogue: Catalogue, class_id: str, within: list[Rows]) -> str:
        """Rests on what the genus matches, not on its code, so a harmless edit stops there."""
        used = map(catalogue.dependencies.resolve, catalogue.declarations[class_id].uses)
        genus = [f"{len(rows)} {rows.sum()} {(rows * rows).sum()}" for rows in within]
        code = [code_hash(catalogue.source(class_id)), catalogue.inputs_hash(*used)]
        return source_hash(" ".join(code + genus))

    def _sweep(self, catalogue: Catalogue, class_id: str, within: list[Rows]) -> Rows:
        corpus, declared = self._evidence.corpus, catalogue.declarations[class_id]
        possible = self._evidence.scored
        if declared.screen:
            possible = possible & corpus.may_match(declared.screen)
        rows = np.flatnonzero(possible)
        for genus_rows in within:
            rows = np.intersect1d(rows, genus_rows, assume_unique=True)
        job = Job(
            programs=catalogue.needed_for([class_id]),
            targets=[class_id],
            molecules=[corpus.packed(row) for row in rows.tolist()],
            members_only=True,
            assumed=catalogue.dependencies.genus(class_id),
            max_failures=MAX_FAILURES,
        )
        outcomes = self._sandbox.run(job) if len(rows) else []
        failures = {
            int(rows[index]): next(iter(outcome.failures.values()))
            for index, outcome in enumerate(outcomes)
            if outcome.failures
        }
        if failures:
            raise SweepError(declared.name, failures)
        return rows[np.array([bool(outcome.verdicts) for outcome in outcomes], dtype=bool)]
