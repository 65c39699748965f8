"""A working registry with its ledger, and the ontology and sandbox that score programs."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from filelock import FileLock

from molkind.base.errors import MolkindError
from molkind.ontology.corpus import Corpus
from molkind.ontology.feedback import Mark
from molkind.ontology.ontology import Ontology
from molkind.programs.cases import Answers, is_correction, read_answers, rulings
from molkind.programs.program import ProgramError
from molkind.programs.registry import MANIFEST, SHIPPED, Record, Registry
from molkind.sandbox.protocol import Sandbox
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence
from molkind.synth.judging.sweep_cache import SweepCache
from molkind.synth.judging.sweeps import Sweeps
from molkind.synth.ledger.attempts import Ledger
from molkind.synth.ledger.database import LEDGER
from molkind.synth.shipping.history import accepted_source
from molkind.synth.shipping.writer import update_registry, versioned_path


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
        self.ledger = Ledger(folder / LEDGER)
        self._open_sandbox = open_sandbox
        self._registries: dict[Path, tuple[object, Registry]] = {}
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
    def sandbox(self) -> Sandbox:
        """Where programs run. It starts on first use."""
        return self._exits.enter_context(self._open_sandbox())

    @cached_property
    def sweeps(self) -> Sweeps:
        """Runs programs over the corpus."""
        store = self._exits.enter_context(closing(SweepCache(self.ontology.cache)))
        return Sweeps(self.evidence, store, self.sandbox, self._open_sandbox)

    def registry(self, folder: Path) -> Registry:
        """The working or the base registry as it now is."""
        stamp = None
        with suppress(FileNotFoundError):
            status = (folder / MANIFEST).stat()
            stamp = status.st_ino, status.st_mtime_ns, status.st_size
        if folder not in self._registries or self._registries[folder][0] != stamp:
            self._registries[folder] = stamp, Registry(folder)
        return self._registries[folder][1]

    def accepted(self) -> dict[str, Record]:
        """The records in force: the working registry's over the base's."""
        return self.registry(self.base).records | self.registry(self.folder).records

    def catalogue(self, *, provisional: bool = True) -> Catalogue:
        """Accepted programs and, if `provisional`, those that met the scores and are in review.

        So a class's children can be written while it is reviewed.
        """
        with self.lock:
            base, working = self.registry(self.base), self.registry(self.folder)
            # Another author may replace a working file at any time, so read these now.
            sources = {}
            for class_id in working.records:
                with suppress(ProgramError):
                    sources[class_id] = working.source(class_id)
            attempts = self.ledger.latest(scored=True) if provisional else []
        declarations = base.declarations | working.declarations
        rejected = {one.class_id for one in attempts if one.status == "rejected"} - {*declarations}
        for one in attempts:
            if one.record and (one.status in ("review", "waiting") or one.class_id in rejected):
                declarations[one.class_id] = one.record.declaration
                sources[one.class_id] = one.record.runnable(one.source)
        shipped = partial(accepted_source, base)

        def source_of(term: str) -> str:
            return sources.get(term) or (working.source if term in working.records else shipped)(
                term
            )

        return Catalogue(declarations, source_of, frozenset(rejected))

    def answers(self, class_id: str) -> Answers:
        """Every reviewer's opinion on the class's molecules: the base's first."""
        answers = {key: list(given) for key, given in self.stored(self.base, class_id).items()}
        for key, given in self.stored(self.folder, class_id).items():
            shipped = answers.setdefault(key, [])
            # A correction in the base has taken the place of the answers that do not follow it.
            if shipped and is_correction(shipped[0]) and given[:1] != shipped[:1]:
                continue
            known = {answer.reviewer for answer in shipped}
            shipped += [answer for answer in given if answer.reviewer not in known]
        return self.ledger.answers(class_id, answers)

    def cases(self, class_id: str) -> dict[str, bool]:
        """The molecules that reviewers have settled. Users' marks are never among them."""
        return rulings(self.answers(class_id))

    def marks_on(self, class_id: str) -> list[tuple[int, str, bool]]:
        """The number, SMILES and answer of each user's mark. The SMILES may be stored nowhere."""
        marks = enumerate(self.marks, 1)
        return [
            (number, one.smiles, one.member) for number, one in marks if one.class_id == class_id
        ]

    def stored(self, folder: Path, class_id: str) -> Answers:
        """The cases that the working or the base registry holds for the class."""
        return self._stored[folder].get(class_id, {})

    def reread_cases(self) -> None:
        """Take in cases that were written since they were first read."""
        vars(self).pop("_stored", None)

    def store(self, programs: Mapping[str, tuple[Record, str]]) -> None:
        """Add records and sources to the working registry, which is whole at every moment."""
        # A new version gets a new file, so the old manifest holds until the new one replaces it.
        versioned = {
            class_id: (replace(record, path=versioned_path(record)), source)
            for class_id, (record, source) in programs.items()
        }
        with self.lock:
            answers = read_answers(self.folder)
            cases = {term: self.ledger.answers(term, answers.get(term, {})) for term in programs}
            update_registry(self.folder, self.ontology, versioned, cases)

    @cached_property
    def _stored(self) -> dict[Path, dict[str, Answers]]:
        return {folder: read_answers(folder) for folder in (self.base, self.folder)}


def make_registry(folder: Path, base: Path) -> None:
    """Make a working registry's folder, if it is not there."""
    if any(folder.resolve().is_relative_to(one.resolve()) for one in (base, SHIPPED)):
        raise MolkindError("name a working registry: only promote writes to the shipped one")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MolkindError(f"cannot make the registry {folder}: {error.strerror}") from error
