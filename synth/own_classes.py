"""A user's own classes: a table of structures and labels becomes an ontology in their registry."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock
from rdkit import Chem, rdBase

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.batch.reading.cells import plain, text_of
from molkind.batch.reading.columns import choose, header_score
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import Row, Table, read_table
from molkind.batch.records import Reading
from molkind.chem.parsing import StructureError, parse
from molkind.ontology.hierarchy import Hierarchy, reachable
from molkind.programs.cases import Answer, read_answers, write_answers
from molkind.programs.program import source_hash
from molkind.programs.registry import Registry

MAX_ROWS = 200_000
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".parquet")
OWN_PREFIX = "OWN:"
_YES = ("1", "1.0", "yes", "y", "true", "positive", "pos", "member", "+")
_NO = ("0", "0.0", "no", "n", "false", "negative", "neg", "non-member", "-")
_ANSWERS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_SHOWN_FAULTS = 5


@dataclass
class _Class:
    name: str
    definition: str = ""
    parents: set[str] = field(default_factory=set)
    labels: dict[str, bool] = field(default_factory=dict)


def is_table(path: Path) -> bool:
    """Whether the file's name is that of a table, as opposed to an OBO file."""
    return path.name.lower().removesuffix(".gz").endswith(_SUFFIXES)


def convert(table: Path, registry: Path, base: Path) -> Path:
    """Write the table as OBO into the registry. Its explicit negatives become settled cases."""
    labels = _Labels(read_table(Source.named(table), lambda cell: header_score(cell, Reading())))
    text = "\n".join(labels.stanzas(Registry(base).hierarchy)) + "\n"
    negatives = labels.negatives()
    release = f"table-{source_hash(text + repr(negatives))[:8]}"
    text = f"format-version: 1.2\ndata-version: {release}\n{text}"
    path = registry / "own-classes.obo"
    with FileLock(registry / "registry.lock"):
        if not (path.exists() and path.read_text(encoding="utf-8") == text):
            cases = read_answers(registry)
            for term, molecules in negatives.items():
                edits = {
                    k: v for k, v in cases.get(term, {}).items() if not k.startswith(OWN_PREFIX)
                }
                cases[term] = edits | {key: [Answer("the table", False)] for key in molecules}
            write_answers(registry, cases, Registry(registry).records)
            with replacing(path) as scratch:
                scratch.write_text(text, encoding="utf-8")
    return path


class _Labels:
    """One row says whether one structure is in one class. A row may also just define a class."""

    def __init__(self, table: Table) -> None:
        self._source = table.name
        self._choice = choose(table.name, tuple(table.columns), Reading())
        self._class = table.require("class", "class name", "category", "label")
        answer = table.find("member", "is member", "in class", "label")
        self._answer = None if answer == self._class else answer
        self._definition = table.find("definition", "class definition", "description")
        self._parent = table.find("parent", "parent class", "is a")
        self._classes: dict[str, _Class] = {}
        self._molecules: dict[str, tuple[str, str]] = {}
        faults = []
        for count, row in enumerate(table.rows(), 1):
            if count > MAX_ROWS:
                raise MolkindError(f"{table.name} has more than {MAX_ROWS:,} rows")
            try:
                self._add(row)
            except MolkindError as error:
                faults.append(f"{table.name}, row {row.number}: {error}")
        if faults:
            more = [f"and {len(faults) - _SHOWN_FAULTS} more"] * (len(faults) > _SHOWN_FAULTS)
            raise MolkindError("\n".join(faults[:_SHOWN_FAULTS] + more))
        if not (self._molecules and self._classes):
            raise MolkindError(f"{table.name} has no row with a structure and a class")

    def stanzas(self, shipped: Hierarchy) -> Iterator[str]:
        """The OBO terms: shipped classes that are parents, the user's, and then the molecules."""
        borrowed: set[str] = set()
        filed: dict[str, list[str]] = defaultdict(list)
        for term, own in self._classes.items():
            parents = {self._parent_id(parent, own, shipped) for parent in own.parents}
            borrowed |= parents - self._classes.keys()
            yield from _stanza(term, own.name, sorted(parents))
            if own.definition:
                yield f'def: "{_escaped(own.definition)}" []'
            for molecule, member in own.labels.items():
                filed[molecule] += [term] * member
        above = shipped.excerpt(borrowed)
        for term, name in above.names.items():
            yield from _stanza(term, name, above.parents(term, waived=True))
        for term, (name, smiles) in sorted(self._molecules.items()):
            yield from _stanza(term, name, filed[term])
            yield f'property_value: chemrof:smiles_string "{_escaped(smiles)}" xsd:string'

    def negatives(self) -> dict[str, list[str]]:
        """By class, the molecules said to be outside it or a class above it."""
        found = {}
        for term, own in self._classes.items():
            above = reachable(term, self._own_parents)
            if any(term in self._own_parents(one) for one in above | {term}):
                raise MolkindError(f"{self._source}: {own.name!r} is its own ancestor")
            lineage = [self._classes[one].labels for one in above | {term}]
            found[term] = sorted({key for one in lineage for key in one if not one[key]})
            if both := [key for key in found[term] if own.labels.get(key)]:
                raise MolkindError(
                    f"{self._source}: {self._molecules[both[0]][0]} is in {own.name!r},"
                    " but is said to be outside a class above that"
                )
        return found

    def _add(self, row: Row) -> None:
        def cell(column: str | None) -> str:
            return " ".join(text_of(row.cells[column]).split()) if column else ""

        if row.overflows:
            raise MolkindError("it has more cells than the header. Put quotes around a definition")
        name, answer = cell(self._class), cell(self._answer).lower()
        molecule = self._molecule(row)
        if not name:
            if answer or cell(self._definition):
                raise MolkindError("it names no class")
            return
        if name.lower() in _ANSWERS or not plain(name):
            raise MolkindError(f"{name!r} is no class's name. Add a column 'class' with the name")
        own = self._classes.setdefault(_class_id(name), _Class(name))
        if own.name.casefold() != name.casefold():
            raise MolkindError(f"{name!r} is too like {own.name!r}: use one, or rename one")
        if definition := cell(self._definition):
            if own.definition.casefold() not in ("", definition.casefold()):
                raise MolkindError(f"{name!r} has another definition in an earlier row")
            own.definition = own.definition or definition
        own.parents.update(filter(None, [cell(self._parent)]))
        if molecule is None:
            if answer:
                raise MolkindError("it has a label but no structure")
            return
        if self._answer and answer not in _ANSWERS:
            raise MolkindError(f"{self._answer} must be yes or no, not {answer!r}")
        member = _ANSWERS.get(answer, True)
        if own.labels.setdefault(molecule, member) != member:
            raise MolkindError(f"an earlier row says the opposite of this structure and {name!r}")

    def _molecule(self, row: Row) -> str | None:
        record = self._choice.record(row.cells, "")
        if record.error:
            raise StructureError(record.error)
        if record.structure is None:
            return None
        molecule = parse(record.structure)
        with rdBase.BlockLogs():
            if "*" in molecule.smiles or not Chem.MolToInchiKey(molecule.mol):
                raise StructureError("the structure is not a definite molecule")
        term = f"{OWN_PREFIX}m{source_hash(molecule.smiles)}"
        named = record.id if self._choice.id != self._class else None
        self._molecules.setdefault(term, (named or molecule.smiles, molecule.smiles))
        return term

    def _own_parents(self, term: str) -> set[str]:
        return set(map(_class_id, self._classes[term].parents)) & self._classes.keys()

    def _parent_id(self, text: str, child: _Class, shipped: Hierarchy) -> str:
        try:
            return _class_id(text) if _class_id(text) in self._classes else shipped.resolve(text)
        except MolkindError as error:
            raise MolkindError(f"{self._source}, the parent of {child.name!r}: {error}") from error


def _class_id(name: str) -> str:
    """Readable where the name is ASCII."""
    slug = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")
    return OWN_PREFIX + (slug if name.isascii() else f"{slug}_{source_hash(name.casefold())[:6]}")


def _stanza(term: str, name: str, parents: list[str]) -> Iterator[str]:
    yield f"\n[Term]\nid: {term}\nname: {_escaped(name)}"
    yield from (f"is_a: {parent}" for parent in parents)


def _escaped(text: str) -> str:
    return re.sub(r'([\\"])', r"\\\1", " ".join(text.split()))
