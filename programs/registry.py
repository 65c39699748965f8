"""A folder of accepted programs, with one manifest record for each class."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.ontology.hierarchy import Hierarchy, id_order
from molkind.programs.program import Declaration, Program, ProgramError, source_hash

FORMAT = 2
# The version of the toolkit's names. Programs that were written for the first are rewritten.
TOOLKIT = 2
SHIPPED = Path(__file__).parent
MANIFEST = "manifest.json"
HIERARCHY = "hierarchy.json"
EARLIER_REVIEWER = "an earlier review"


@dataclass(frozen=True, slots=True)
class Scores:
    """Counts on the training and validation parts, against ChEBI's labels as they are.

    `matched` names the set of molecules that were matched. It changes only when that set does.
    """

    members: int
    found: int
    matches: int
    members_3star: int
    found_3star: int
    matches_3star: int
    matched: str = ""

    @property
    def recall(self) -> float:
        """The share of filed members that the program finds."""
        return self.found / self.members if self.members else 0.0

    @property
    def f1(self) -> float:
        """F1 with every unfiled match counted as an error, which understates a right program."""
        return 2 * self.found / (self.members + self.matches) if self.found else 0.0


@dataclass(frozen=True, slots=True)
class Provenance:
    """Where a program came from. `route` is "run", "submit" or "drafter".

    `class_hash` stands for the definition that it was written to, and `source_hash` for its file.
    """

    author: str
    route: str
    prompt_version: int
    ontology_release: str
    class_hash: str
    source_hash: str = ""
    toolkit: int = TOOLKIT


@dataclass(frozen=True, slots=True)
class Review:
    """Who passed an exact program. `own_model` is None where the first format did not say.

    A row that was not asked about itself has the review of its series' `rule`.
    """

    reviewers: tuple[str, ...]
    own_model: bool | None
    rule: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    """One class's entry in the manifest. `path` is relative to the registry."""

    declaration: Declaration
    path: str
    scores: Scores
    provenance: Provenance
    review: Review | None = None

    @staticmethod
    def from_json(entry: Mapping[str, Any]) -> "Record":
        """The inverse of `dataclasses.asdict`, in either format."""
        record = msgspec.convert(entry, Record)
        if "review" in entry:
            return record
        review = Review((EARLIER_REVIEWER,), None) if record.declaration.exact else None
        return replace(record, provenance=replace(record.provenance, toolkit=1), review=review)

    def rewritten(self, source: str) -> str:
        """The accepted text with today's toolkit names. Raises if it needs one that is gone."""
        if self.provenance.toolkit == TOOLKIT:
            return source
        from molkind.programs.migration import migrated

        return migrated(source)

    def runnable(self, source: str) -> str:
        """As `rewritten`, but a text that cannot be rewritten fails when it runs, so abstains."""
        try:
            return self.rewritten(source)
        except ProgramError as error:
            return _failing(source, str(error))


def succeeding(program: Program, record: Record | None) -> Program:
    """The program, answering also to each name that its class had, so that none is left hanging."""
    if record is None:
        return program
    old, new = record.declaration, program.declaration
    names = dict.fromkeys((*new.former_names, *old.former_names, old.name))
    former = tuple(name for name in names if name != new.name)
    return replace(program, declaration=replace(new, former_names=former))


class _Entry(msgspec.Struct):
    declaration: Declaration
    scores: Scores
    provenance: Provenance
    review: Review | None


class _File(msgspec.Struct):
    source_hash: str
    toolkit: int
    programs: list[_Entry]


class _Manifest(msgspec.Struct):
    """The first format had `programs` by class. The second has files by family."""

    format: int
    programs: dict[str, dict[str, Any]] = {}
    families: dict[str, dict[str, _File]] = {}


class Registry:
    """The registry in `folder`, as it was when opened. A folder with no manifest is empty."""

    def __init__(self, folder: Path = SHIPPED) -> None:
        self.folder = folder
        self.records = _read_manifest(folder / MANIFEST) if (folder / MANIFEST).exists() else {}
        self.unusable: dict[str, str] = {}
        self._sources: dict[str, str] = {}

    @staticmethod
    def existing(folder: Path) -> "Registry":
        """Open a registry that a user named, which must be there.

        Its declarations are read again, since a screen may come from a toolkit that has changed.
        """
        if not (folder / MANIFEST).exists():
            raise MolkindError(f"{folder} has no {MANIFEST}: no program has been accepted there")
        registry = Registry(folder)
        for path, class_id in {one.path: term for term, one in registry.records.items()}.items():
            with suppress(ProgramError):
                for program in Program.all_in(registry.source(class_id)):
                    term = program.declaration.class_id
                    if (record := registry.records.get(term)) and record.path == path:
                        declared = succeeding(program, record).declaration
                        registry.records[term] = replace(record, declaration=declared)
        return registry

    def lay_over(self, base: "Registry") -> dict[str, Record]:
        """The records of both, with these in the place of the base's.

        A program that needs a class which has no program any more is kept, and abstains.
        """
        for term in self.records.keys() & base.records.keys():
            program = succeeding(Program(self.records[term].declaration, ""), base.records[term])
            self.records[term] = replace(self.records[term], declaration=program.declaration)
        declared = [one.declaration for one in (base.records | self.records).values()]
        known = {name for one in declared for name in (one.class_id, one.name, *one.former_names)}
        for term, record in self.records.items():
            if lost := {*record.declaration.within, *record.declaration.uses} - known:
                self.unusable[term] = f"the class {min(lost)!r} has no program"
                alone = replace(record.declaration, within=(), uses=(), series=None)
                self.records[term] = replace(record, declaration=alone)
        return base.records | self.records

    @cached_property
    def declarations(self) -> dict[str, Declaration]:
        """What each program declares."""
        return {class_id: record.declaration for class_id, record in self.records.items()}

    @cached_property
    def hierarchy(self) -> Hierarchy:
        """The classes that have programs, and those above them."""
        return Hierarchy.load(self.folder / HIERARCHY) if self.records else Hierarchy({}, {})

    @cached_property
    def version(self) -> str:
        """A hash that changes with any program."""
        return source_hash("".join(r.provenance.source_hash for r in self.records.values()))[:12]

    def text(self, class_id: str) -> str:
        """The program's file, which must be as it was accepted."""
        record = self.records[class_id]
        path = self.folder / record.path
        try:
            text = path.read_text(encoding="utf-8")
        except (OSError, UnicodeError) as error:
            raise ProgramError(f"cannot read the program {path}: {error}") from error
        if source_hash(text) != record.provenance.source_hash:
            raise ProgramError(
                f"{path} has changed since it was accepted: submit and promote it, or restore it"
            )
        return text

    def source(self, class_id: str) -> str:
        """The text to run. The rows of a series share one string."""
        record = self.records[class_id]
        if class_id in self.unusable:
            return _failing(self.text(class_id), self.unusable[class_id])
        if record.path not in self._sources:
            self._sources[record.path] = record.runnable(self.text(class_id))
        return self._sources[record.path]

    def program(self, class_id: str) -> Program:
        """The program, ready to run."""
        return Program(self.records[class_id].declaration, self.source(class_id))


def write_manifest(folder: Path, records: Mapping[str, Record]) -> None:
    """Replace a registry's manifest in one step.

    It has a line for each class, by family and file, so that changes to different families merge.
    """
    families: dict[str, dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    for term in sorted(records, key=lambda term: (records[term].path, id_order(term))):
        family, _, name = records[term].path.rpartition("/")
        families[family][name].append(records[term])

    def table(entries: Mapping[str, str]) -> str:
        return "{\n" + ",\n".join(f"{_json(key)}: {text}" for key, text in entries.items()) + "\n}"

    tables = {
        family: table({name: _file_text(rows) for name, rows in files.items()})
        for family, files in families.items()
    }
    with replacing(folder / MANIFEST) as scratch:
        text = f'{{"format": {FORMAT}, "families": {table(tables)}}}\n'
        scratch.write_text(text, encoding="utf-8", newline="\n")


def _failing(source: str, cause: str) -> str:
    return f"raise ImportError({cause!r})\n{source}"


def _file_text(records: list[Record]) -> str:
    entries = [msgspec.to_builtins(record) for record in records]
    for entry in entries:
        del entry["path"], entry["provenance"]["source_hash"], entry["provenance"]["toolkit"]
        if not entry["declaration"]["former_names"]:
            del entry["declaration"]["former_names"]
    shared, lines = records[0].provenance, ",\n".join(map(_json, entries))
    heading = f'"source_hash": "{shared.source_hash}", "toolkit": {shared.toolkit}'
    return f'{{{heading}, "programs": [\n{lines}]}}'


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _read_manifest(path: Path) -> dict[str, Record]:
    try:
        manifest = msgspec.json.decode(path.read_bytes(), type=_Manifest)
        if manifest.format not in (1, FORMAT):
            raise MolkindError(
                f"{path} has format version {manifest.format},"
                f" and this molkind reads versions up to {FORMAT}"
            )
        records = {term: Record.from_json(entry) for term, entry in manifest.programs.items()}
    except (OSError, msgspec.DecodeError) as error:
        raise MolkindError(f"{path} is damaged: {error}") from error
    for family, files in manifest.families.items():
        for name, file in files.items():
            for one in file.programs:
                origin = replace(one.provenance, source_hash=file.source_hash, toolkit=file.toolkit)
                place = f"{family}/{name}" if family else name
                record = Record(one.declaration, place, one.scores, origin, one.review)
                records[one.declaration.class_id] = record
    return {term: records[term] for term in sorted(records, key=id_order)}
