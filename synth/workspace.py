"""A working registry with its ledger, and the ontology and sandbox that score programs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from filelock import FileLock

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.ontology.corpus import Corpus
from molkind.ontology.feedback import Mark
from molkind.ontology.ontology import Ontology
from molkind.programs.cases import read_cases, write_cases
from molkind.programs.program import Program, ProgramError
from molkind.programs.registry import HIERARCHY, SHIPPED, Record, Registry, write_manifest
from molkind.sandbox.protocol import Sandbox
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence
from molkind.synth.judging.sweeps import Sweeps
from molkind.synth.ledger.attempts import Answer, Attempt, Ledger


class Workspace:
    """Several processes may have one folder open. Its programs add to those of `base`."""

    def __init__(
        self,
        ontology: Ontology,
        folder: Path,
        open_sandbox: Callable[[], AbstractContextManager[Sandbox]],
        base: Path = SHIPPED,
    ) -> None:
        make_registry(folder, base)
        self.ontology = ontology
        self.folder = folder
        self.base = base
        self.marks: Sequence[Mark] = ()
        self.lock = FileLock(folder / "registry.lock")
        with self.lock:
            self.ledger = Ledger(folder / "ledger.sqlite")
        self._open_sandbox = open_sandbox
        self._exits = ExitStack()
        self._exits.callback(self.ledger.close)

    def __enter__(self) -> "Workspace":
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    @cached_property
    def evidence(self) -> Evidence:
        """What the ontology's labels say."""
        return Evidence(self.ontology, Corpus(self.ontology))

    @cached_property
    def sweeps(self) -> Sweeps:
        """Runs programs in the sandbox, which starts on first use."""
        return Sweeps(self.evidence, self._exits.enter_context(self._open_sandbox()))

    def accepted(self) -> dict[str, Record]:
        """The records in force: the working registry's over the base's."""
        return Registry(self.base).records | Registry(self.folder).records

    def catalogue(self, *, provisional: bool = True) -> Catalogue:
        """Accepted programs and, if `provisional`, those that met the scores and are in review.

        So a class's children can be written while it is reviewed. They are accepted after it.
        """
        with self.lock:
            base, working = Registry(self.base), Registry(self.folder)
            # Another author may replace a working file at any time, so read these now.
            sources = {class_id: working.source(class_id) for class_id in working.records}
            attempts = (
                self.ledger.with_status("rejected", "review", "waiting") if provisional else []
            )
        declarations = base.declarations | working.declarations
        settled = set(declarations)
        rejected = frozenset(one.class_id for one in attempts if one.status == "rejected") - settled
        for attempt in attempts:
            if attempt.record and not (
                attempt.status == "rejected" and attempt.class_id in settled
            ):
                declarations[attempt.class_id] = attempt.record.declaration
                sources[attempt.class_id] = attempt.source
        return Catalogue(
            declarations, lambda term: sources.get(term) or base.source(term), rejected
        )

    def answers(self, class_id: str) -> dict[str, list[Answer]]:
        """Every opinion on the class's molecules. A case from another ledger counts as one."""
        answers = self.ledger.answers(class_id)
        for key, member in self._stored_cases.get(class_id, {}).items():
            given = answers.setdefault(key, [])
            if all(answer.member != member for answer in given):
                given.insert(0, Answer("an earlier review", member))
        for mark in self.marks:
            if mark.class_id == class_id:
                answers.setdefault(mark.smiles, []).insert(
                    0, Answer("a user", mark.member, mark.note)
                )
        return answers

    def cases(self, class_id: str) -> dict[str, bool]:
        """The molecules on which the reviewers who could decide agree."""
        opinions = {key: consensus(given) for key, given in self.answers(class_id).items()}
        return {key: member for key, member in opinions.items() if member is not None}

    def cases_to_store(self, class_id: str) -> dict[str, bool]:
        """The cases without users' marks, whose molecules may be private."""
        marked = {mark.smiles for mark in self.marks}
        return {key: member for key, member in self.cases(class_id).items() if key not in marked}

    def accept_waiting(self) -> list[Attempt]:
        """Write into the working registry each passed program whose dependencies are accepted."""
        with self.lock:
            waiting = self.ledger.with_status("waiting")
            if not waiting:
                return []
            catalogue = self.catalogue(provisional=False)
            ready: list[Attempt] = []
            while step := [one for one in waiting if _can_run(catalogue, one)]:
                for attempt in step:
                    catalogue = catalogue.including(Program.from_source(attempt.source))
                    waiting.remove(attempt)
                ready += step
            self.store({a.class_id: (a.record, a.source) for a in ready if a.record})
            return [self.ledger.update(attempt, "accepted") for attempt in ready]

    def store(self, programs: Mapping[str, tuple[Record, str]]) -> None:
        """Add records and sources to the working registry, which is whole at every moment."""
        # A new version gets a new file, so the old manifest holds until the new one replaces it.
        versioned = {
            class_id: (replace(record, path=_versioned_path(record)), source)
            for class_id, (record, source) in programs.items()
        }
        with self.lock:
            update_registry(self.folder, versioned, self.ontology, self.cases_to_store)

    @cached_property
    def _stored_cases(self) -> dict[str, dict[str, bool]]:
        return read_cases(self.base) | read_cases(self.folder)


def make_registry(folder: Path, base: Path) -> None:
    """Make a working registry's folder, if it is not there."""
    if folder.resolve() in (base.resolve(), SHIPPED.resolve()):
        raise MolkindError("name a working registry: only promote writes to the shipped one")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MolkindError(f"cannot make the registry {folder}: {error.strerror}") from error


def consensus(answers: Iterable[Answer]) -> bool | None:
    """The answer of those who could decide; None if there are none, or they differ."""
    decided = {answer.member for answer in answers} - {None}
    return decided.pop() if len(decided) == 1 else None


def update_registry(
    folder: Path,
    programs: Mapping[str, tuple[Record, str]],
    ontology: Ontology,
    cases_of: Callable[[str], Mapping[str, bool]],
) -> None:
    """Write programs, then their hierarchy and cases, and last the manifest that names them."""
    if not programs:
        return
    before = Registry(folder)
    records = before.records | {class_id: record for class_id, (record, _) in programs.items()}
    for record, source in programs.values():
        with replacing(folder / record.path) as scratch:
            scratch.write_text(source, encoding="utf-8", newline="\n")
    before.hierarchy.merged_with(ontology.excerpt(programs)).save(folder / HIERARCHY)
    write_cases(folder, {**read_cases(folder), **{term: cases_of(term) for term in programs}})
    write_manifest(folder, records)
    in_use = {record.path for record in records.values()}
    for record in before.records.values():
        if record.path not in in_use and (folder / record.path).resolve().is_relative_to(
            folder.resolve()
        ):
            (folder / record.path).unlink(missing_ok=True)


def _versioned_path(record: Record) -> str:
    return f"{record.path.partition('.')[0]}.{record.provenance.source_hash[:8]}.py"


def _can_run(catalogue: Catalogue, attempt: Attempt) -> bool:
    assert attempt.record
    declared = attempt.record.declaration
    try:
        if all(map(catalogue.dependencies.resolve, declared.within + declared.uses)):
            widened = catalogue.including(Program(declared, attempt.source))
            widened.dependencies.closure([attempt.class_id])
    except ProgramError:
        return False
    return True
