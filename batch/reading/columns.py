"""Finds the columns, or fields, that say which molecule a record is, and what it is called."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from molkind.base.notation import MAX_TEXT_LENGTH, is_identifier
from molkind.batch.reading.cells import (
    Formula,
    is_molecule,
    is_plainly_structure,
    is_structure,
    plain,
    text_of,
)
from molkind.batch.reading.errors import AmbiguousError, ambiguous, no_column
from molkind.batch.reading.tables import find_column
from molkind.batch.records import MISSING, TOO_LONG, Clue, Holds, Reading, Record

# How surely a heading says that its column holds the molecules.
CERTAIN, LOOSE, NAMING = 3, 2, 1

_SPELLED_OUT = "(string|code)?"
_SUBJECT = (
    "(compound|cmpd|cpd|molecule|mol|(bio)?chemical|metabolite|substance|ligand|drug|lipid|analyte)"
)
# Each table lists plain names, the best first. A "canonical" SMILES often lacks stereochemistry.
_SMILES = (
    f"(isomeric|iso|absolute)smiles{_SPELLED_OUT}",
    f"{_SUBJECT}?(cx)?smiles{_SPELLED_OUT}",
    f"(canonical|can|standard|standardi[sz]ed|std|connectivity)smiles{_SPELLED_OUT}|smi|smile",
)
_INCHI = (f"(standard|std)?inchi{_SPELLED_OUT}",)
_DRAWING = ("molfile|molblock|ctab|structures?",)
_LIKE_SMILES = (".*iso(meric)?smiles.*", ".*smiles.*")
_LIKE_INCHI = (".*(?<![a-z]{8})inchi|.*(iupac|standard|std)inchi",)
# Such a column holds a part of the molecule, or another molecule.
_DERIVED = re.compile(
    "scaffold|murcko|framework|skeleton|(?<!s)core|fragment|substructure|rgroup|generic|query"
    "|template|warhead|linker|solvent|neighbou?r"
)
_A_REMARK = re.compile(r"(?i:^(no|not|invalid|missing|bad)[\W_])|=")
_CHEBI = "chebi(id|identifier|accession)?s?"
_DATABASE_IDS = (
    _CHEBI,
    "databaseidentifier",
    ".*inchikey",
    "(kegg|hmdb|drugbank|lipidmaps|lm)(id|compound|compoundid)?|cas(rn|no|number|id)?",
)
_NAMES = (
    "(iupac|systematic)(name)?",
    f"({_SUBJECT}|preferred|pref|common|generic|trivial)names?|metaboliteidentification",
    f"{_SUBJECT}s?|lipid(species|ion)|(lipid)?shorthand",
    "names?",
)
_IDS = (
    "id|identifier",
    f"{_SUBJECT}(chembl)?id|(pubchem(compound)?)?cid|(chebi|chembl|zinc|sml|spectrum)id|db"
    "|accession",
    f"{_SUBJECT}?name|title|metaboliteidentification",
    f"{_SUBJECT}|(preferred|pref|common|generic|iupac)name|iupac",
)
_ENDS_LIKE_AN_ID = re.compile(r"(?i:[\W_](id|identifier|name))$|[a-z](ID|Id|Name)$")
# Spectral libraries put "InChI=" before a SMILES, write it twice, or take it for the field's name.
_INCHI_LABEL = re.compile(r"(?:InChI=\s*)*+(1S?/)?", re.IGNORECASE)
_BETWEEN_CANDIDATES = re.compile(r"(?<=\S)\||\s\|\s|\n")


class Content(NamedTuple):
    """The columns whose first rows hold structures, ids such as ChEBI's, and only other text."""

    structures: frozenset[str] = frozenset()
    identifiers: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()


_UNSEEN = Content()


@dataclass(frozen=True)
class Choice:
    """The columns to read, the best first: those of `structures`, then those that are `naming`.

    `holds` is "any" if the heading leaves open whether `structures` holds names too.
    """

    structures: tuple[str, ...]
    naming: tuple[str, ...]
    id: str | None
    names_only: bool = False
    holds: Holds = "structure"

    @property
    def columns(self) -> tuple[str, ...]:
        """All that say which molecule is meant."""
        return self.structures + self.naming

    def record(self, cells: dict[str, Any], place: str) -> Record:
        """The record for one row. No cell is cut short."""
        given = text_of(cells.get(self.id or ""))
        record = Record(id=None if given in ("", "null") else given, cells=cells, place=place)
        found = (_structure(cells.get(one), self.holds) for one in self.structures)
        structures = list(filter(None, found))
        names = [clue for one in self.naming if (clue := self._name(one, cells.get(one)))]
        if not (clues := structures + names):
            return record
        first, *others = clues
        if len(first.text) > MAX_TEXT_LENGTH:
            record.input = first.text[:100] + "..."
            return record.failed(TOO_LONG)
        record.input = str(first.text)
        if isinstance(first.text, Formula):
            return record.failed(
                "the cell is a formula with no stored value: open the workbook and save it"
            )
        if structures or not self.structures:
            if len(listed := _candidates(first.text)) > 1:
                return record.failed(f"the row lists {len(listed)} candidate structures")
            record.structure, record.holds = next(iter(listed), None), first.holds
        else:
            # Unidentified features have labels such as "unknown 7", which are no errors.
            others = clues
        unique = ((_candidates(one.text), one.holds) for one in others)
        record.fallbacks = tuple(Clue(one[0], holds) for one, holds in unique if len(one) == 1)
        return record

    def _name(self, column: str, cell: Any) -> Clue | None:
        text = " ".join(text_of(cell).split())
        if text.lower() in MISSING:
            return None
        if isinstance(cell, Formula):
            return Clue(cell, "name")
        if (number := text.removesuffix(".0")).isdigit() and re.fullmatch(_CHEBI, plain(column)):
            return Clue(f"CHEBI:{number}", "name")
        # "CO" and "PIP" are names here, but a list of compounds may hold the odd SMILES.
        is_smiles = is_plainly_structure(text) and (not text.isalpha() or "CC" in text)
        return Clue(text, "any" if is_smiles and not self.names_only else "name")


def content_of(columns: Sequence[str], head: Sequence[Sequence[object]]) -> Content:
    """What the first rows of a table show of its columns."""
    structures, identifiers, others = set(), set(), set()
    for at, name in enumerate(columns):
        texts = (text_of(row[at]) for row in head if at < len(row))
        cells = [text for text in texts if text.lower() not in MISSING]
        if not cells:
            continue
        if 2 * sum(map(is_identifier, cells)) >= len(cells):
            identifiers.add(name)
        elif 2 * sum(map(is_structure, cells)) > len(cells) and any(map(is_molecule, cells)):
            structures.add(name)
        elif not any(map(is_structure, cells)):
            others.add(name)
    return Content(frozenset(structures), frozenset(identifiers), frozenset(others))


def header_score(cell: str, reading: Reading) -> int:
    """How surely a cell is the heading of the molecules: `CERTAIN`, `LOOSE`, `NAMING` or 0."""
    name = plain(cell)
    if reading.structure_column:
        return CERTAIN * (name == plain(reading.structure_column))
    if not reading.names and re.fullmatch("|".join(_SMILES + _INCHI + _DRAWING), name):
        return CERTAIN
    if re.fullmatch("|".join(_DATABASE_IDS + _NAMES + _IDS[:1]), name):
        return NAMING
    is_alike = re.fullmatch("|".join(_LIKE_SMILES + _LIKE_INCHI), name)
    return LOOSE * bool(is_alike and not reading.names and not _A_REMARK.search(cell))


@lru_cache(256)
def choose(
    source: str, columns: tuple[str, ...], reading: Reading, content: Content = _UNSEEN
) -> Choice:
    """Choose among these columns, by their headings and by what they are seen to hold."""
    label = id_column(columns, reading)
    naming = [*_ranked(columns, _DATABASE_IDS)]
    naming += [one for one in columns if one in content.identifiers and one == label]
    naming = list(dict.fromkeys([*naming, *_ranked(columns, _NAMES)]))
    if reading.structure_column:
        if (named := find_column(columns, reading.structure_column)) is None:
            return Choice((), (), label)
        is_drawn = named in content.structures or header_score(named, Reading()) >= LOOSE
        if reading.names or (named in naming and not is_drawn):
            return Choice((), (named,), label, reading.names)
        return Choice((named,), (), label, holds="structure" if is_drawn else "any")
    if reading.names:
        return Choice((), tuple(_ranked(columns, _NAMES)) or tuple(naming), label, names_only=True)
    structures = _structure_columns(source, columns, content, [*naming, label])
    others = tuple(one for one in naming if one not in structures)
    is_mixed = structures and header_score(structures[0], reading) < LOOSE
    return Choice(tuple(structures), others, label, holds="any" if is_mixed else "structure")


def _structure_columns(
    source: str, columns: Sequence[str], content: Content, naming: Sequence[str | None]
) -> list[str]:
    whole = [column for column in columns if not _DERIVED.search(plain(column))]
    # A column such as "has SMILES" or "SMILES source" only speaks of structures.
    likely = [column for column in whole if column not in content.others]
    smiles = _tiers(whole, _SMILES) or _tiers(likely, _LIKE_SMILES)[:1]
    inchis = _tiers(whole, _INCHI) or _tiers(likely, _LIKE_INCHI)[:1]
    drawings = _tiers(likely, _DRAWING)
    tiers = smiles + inchis + drawings
    if not _tiers(whole, _SMILES) and (plain_ones := _tiers(whole, _INCHI) + drawings):
        # A column that is only like SMILES may hold something else, so it is the last resort.
        is_filled = content.structures.intersection(chain(*plain_ones))
        tiers = inchis + drawings + ([] if is_filled else smiles)
    if not tiers:
        found = [column for column in whole if column in content.structures]
        if set(found) - set(naming) and (named := _ranked(whole, _NAMES)):
            found = list(dict.fromkeys(found + named))
        elif set(found) - set(naming):
            return []
        tiers = [found] if found else _tiers(whole, _DRAWING) * (not any(naming))
    if tiers and len(tiers[0]) > 1:
        raise several_columns(source, tiers[0])
    return [tier[0] for tier in tiers if len(tier) == 1]


@lru_cache(256)
def id_column(columns: tuple[str, ...], reading: Reading) -> str | None:
    """The column that names each record, if there is one. Of equals it is the leftmost."""
    if reading.id_column:
        return find_column(columns, reading.id_column)
    return next(iter(_ranked(columns, _IDS) or filter(_ENDS_LIKE_AN_ID.search, columns)), None)


def name_column(columns: Sequence[str]) -> str | None:
    """The column with the names that people know the molecules by."""
    return next(iter(_ranked(columns, _NAMES[1:] + _NAMES[:1])), None)


def check_named_columns(source: str, columns: Sequence[str], reading: Reading) -> None:
    """Raise unless the columns that the user named are there."""
    if reading.structure_column and not find_column(columns, reading.structure_column):
        raise no_column(source, repr(reading.structure_column), columns, "structure_column")
    if reading.id_column and not find_column(columns, reading.id_column):
        raise no_column(source, repr(reading.id_column), columns, "id_column")


def several_columns(source: str, candidates: Iterable[str]) -> AmbiguousError:
    """The error that lists the columns between which the user must choose."""
    things = "columns that could hold the structures"
    return ambiguous(source, things, candidates, "structure_column")


def _tiers(columns: Iterable[str], patterns: Sequence[str]) -> list[list[str]]:
    """The columns that match each pattern in turn."""
    # A repeated heading has its position after it, in brackets.
    names = {column: plain(re.sub(r" \(\d+\)$", "", column)) for column in columns}
    found = ([one for one in names if re.fullmatch(pattern, names[one])] for pattern in patterns)
    return list(filter(None, found))


def _ranked(columns: Iterable[str], patterns: Sequence[str]) -> list[str]:
    return [column for tier in _tiers(columns, patterns) for column in tier]


def _structure(cell: Any, holds: Holds) -> Clue | None:
    if isinstance(cell, Formula) or (isinstance(cell, str) and "M  END" in cell):
        return Clue(cell, holds)  # Untrimmed, as a molfile's first line may be blank.
    text = text_of(cell)
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1].strip()
    label = _INCHI_LABEL.match(text)
    assert label  # Every part of the expression is optional.
    rest = text[label.end() :]
    if label[1]:
        text = f"InChI={label[1]}{rest}"
    elif label.end() and (is_plainly_structure(rest) or rest.lower() in MISSING):
        text = rest
    if text.lower() in MISSING:
        return None
    return Clue(text, "any" if is_identifier(text) else holds)


def _candidates(text: str) -> list[str]:
    """mzTab and MAF list the candidates for an uncertain identification in one cell."""
    if "M  END" in text or re.search(r"\s\|\S", text) or not _BETWEEN_CANDIDATES.search(text):
        return [text]
    parts = dict.fromkeys(part.strip() for part in _BETWEEN_CANDIDATES.split(text))
    return [part for part in parts if part.lower() not in MISSING]
