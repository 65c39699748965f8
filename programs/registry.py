"""A folder of accepted programs, with one manifest record for each."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.ontology.hierarchy import Hierarchy, id_order
from molkind.programs.program import Declaration, Program, source_hash

FORMAT = 1
SHIPPED = Path(__file__).parent
MANIFEST = "manifest.json"
HIERARCHY = "hierarchy.json"


@dataclass(frozen=True, slots=True)
class Scores:
    """Counts on the training and validation parts, against ChEBI's labels as they are."""

    members: int
    found: int
    matches: int
    members_3star: int
    found_3star: int
    matches_3star: int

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

    `class_hash` covers the class's name, definition and parents when the program was scored, and
    `inputs_hash` the program, the programs that it needs and the toolkit modules that they import.
    """

    author: str
    route: str
    prompt_version: int
    ontology_release: str
    source_hash: str
    class_hash: str
    inputs_hash: str


@dataclass(frozen=True, slots=True)
class Record:
    """One class's entry in the manifest. `path` is relative to the registry."""

    declaration: Declaration
    path: str
    scores: Scores
    provenance: Provenance

    @staticmethod
    def from_json(entry: Mapping[str, Any]) -> "Record":
        """The inverse of `dataclasses.asdict`."""
        declared = dict(entry["declaration"])
        for key in ("within", "screen", "uses"):
            declared[key] = tuple(declared[key])
        scores, provenance = Scores(**entry["scores"]), Provenance(**entry["provenance"])
        return Record(Declaration(**declared), entry["path"], scores, provenance)


class Registry:
    """The registry in `folder`, as it was when opened. A folder with no manifest is empty."""

    def __init__(self, folder: Path = SHIPPED) -> None:
        self.folder = folder
        manifest = folder / MANIFEST
        entries = read_versioned(manifest, FORMAT)["programs"] if manifest.exists() else {}
        try:
            self.records = {term: Record.from_json(entry) for term, entry in entries.items()}
        except (KeyError, TypeError) as error:
            raise MolkindError(f"{manifest} is damaged: {error!r}") from error

    @staticmethod
    def existing(folder: Path) -> "Registry":
        """Open a registry that a user named, which must be there."""
        if not (folder / MANIFEST).exists():
            raise MolkindError(f"{folder} has no {MANIFEST}: no program has been accepted there")
        return Registry(folder)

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

    def source(self, class_id: str) -> str:
        """The program's text, which must be the text that was accepted."""
        record = self.records[class_id]
        path = self.folder / record.path
        try:
            source = path.read_text(encoding="utf-8")
        except (OSError, UnicodeError) as error:
            raise MolkindError(f"cannot read the program {path}: {error}") from error
        if source_hash(source) != record.provenance.source_hash:
            raise MolkindError(f"{path} has changed since it was accepted: submit it again")
        return source

    def program(self, class_id: str) -> Program:
        """The program, ready to run."""
        return Program(self.records[class_id].declaration, self.source(class_id))


def write_manifest(folder: Path, records: Mapping[str, Record]) -> None:
    """Replace a registry's manifest in one step."""
    entries = {term: asdict(records[term]) for term in sorted(records, key=id_order)}
    write_versioned(folder / MANIFEST, FORMAT, {"programs": entries})
