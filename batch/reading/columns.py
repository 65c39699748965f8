"""Finds the columns, or fields, that hold a record's structure and its id."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from molkind.base.errors import MolkindError
from molkind.batch.reading.tables import find_column, no_column_message, plain, text_of
from molkind.batch.records import MISSING, Reading, Record

CERTAIN = 2
_SPELLED_OUT = "(string|code)?"
_SUBJECT = "(compound|cmpd|cpd|molecule|mol|chemical|metabolite|substance|ligand|drug)"
# Each table lists plain names, the best first. A "canonical" SMILES often lacks stereochemistry.
_SMILES = (
    f"(isomeric|iso|absolute)smiles{_SPELLED_OUT}",
    f"(cx)?smiles{_SPELLED_OUT}",
    f"(canonical|can|standard|standardi[sz]ed|std|connectivity)smiles{_SPELLED_OUT}|smi|smile",
)
_INCHI = (f"(standard|std)?inchi{_SPELLED_OUT}",)
_LIKE_SMILES = (".*iso(meric)?smiles.*", ".*smiles.*")
_LIKE_INCHI = (".*(?<![a-z]{8})inchi|.*(iupac|standard|std)inchi",)
_OTHER_STRUCTURE = ("molfile|molblock|ctab|structure",)
_NAMES = ("(iupac|systematic)(name)?", f"{_SUBJECT}?names?|metaboliteidentification", _SUBJECT)
_IDS = (
    "id|identifier",
    f"{_SUBJECT}(chembl)?id|(pubchem(compound)?)?cid|(chebi|chembl|zinc|sml|spectrum)id|db",
    f"{_SUBJECT}?name|title|metaboliteidentification",
    f"{_SUBJECT}|(preferred|pref|common|generic|iupac)name|iupac",
)
_ENDS_LIKE_AN_ID = re.compile(r"(?i:[\W_](id|identifier|name))$|[a-z](ID|Id|Name)$")


@dataclass(frozen=True)
class Choice:
    """The columns to read. A row's structure is in the first of `structures` that is filled."""

    structures: tuple[str, ...]
    id: str | None
    names: bool

    def record(self, cells: dict[str, Any], place: str) -> Record:
        """The record for one row."""
        texts = (_cell(cells, column) for column in self.structures)
        text = next((text for text in texts if text.strip().lower() not in MISSING), "")
        if self.names:
            record = Record(text.strip(), text.strip() or None, place=place)
        else:
            record = _structure_record(text, place)
        record.cells = cells
        if self.id and (given := text_of(cells.get(self.id))) not in ("", "null"):
            record.id = given
        return record


def header_score(cell: str, reading: Reading) -> int:
    """How surely a cell names the structure column: `CERTAIN`, 1 or 0."""
    name = plain(cell)
    if reading.structure_column:
        return CERTAIN * (name == plain(reading.structure_column))
    if re.fullmatch("|".join(_NAMES if reading.names else _SMILES + _INCHI), name):
        return CERTAIN
    alike = "|".join(_LIKE_SMILES + _LIKE_INCHI + _OTHER_STRUCTURE)
    return int(not reading.names and bool(re.fullmatch(alike, name)))


@lru_cache(256)
def choose(source: str, columns: tuple[str, ...], reading: Reading) -> Choice:
    """Choose among these columns. Of several that could be the id, the leftmost is taken."""
    if reading.structure_column:
        structures = [find_column(columns, reading.structure_column)]
    elif reading.names:
        structures = [_only(source, _best(columns, _NAMES))]
    else:
        smiles = _only(source, _best(columns, _SMILES + _LIKE_SMILES))
        inchis = _best(columns, _INCHI + _LIKE_INCHI)
        structures = [smiles, None if smiles and len(inchis) > 1 else _only(source, inchis)]
        if not any(structures):
            structures = [_only(source, _best(columns, _OTHER_STRUCTURE))]
    return Choice(tuple(filter(None, structures)), id_column(columns, reading), reading.names)


@lru_cache(256)
def id_column(columns: tuple[str, ...], reading: Reading) -> str | None:
    """The column that names each record, if there is one."""
    if reading.id_column:
        return find_column(columns, reading.id_column)
    return next(iter(_best(columns, _IDS) or filter(_ENDS_LIKE_AN_ID.search, columns)), None)


def check_named_columns(source: str, columns: Sequence[str], reading: Reading) -> None:
    """Raise unless the columns that the user named are there."""
    for name in (reading.structure_column, reading.id_column):
        if name and find_column(columns, name) is None:
            raise MolkindError(no_column_message(source, repr(name), columns))


def _best(columns: Sequence[str], patterns: Sequence[str]) -> list[str]:
    # A repeated heading has its position after it, in brackets.
    names = {column: plain(re.sub(r" \(\d+\)$", "", column)) for column in columns}
    for pattern in patterns:
        if found := [column for column in columns if re.fullmatch(pattern, names[column])]:
            return found
    return []


def _only(source: str, candidates: Sequence[str]) -> str | None:
    if len(candidates) > 1:
        raise MolkindError(ambiguity_message(source, candidates))
    return candidates[0] if candidates else None


def ambiguity_message(source: str, candidates: Sequence[str]) -> str:
    """Lists the columns that could hold the structures."""
    return (
        f"{source} has several columns that could hold the structures: "
        f"{', '.join(map(repr, candidates))}. Choose one with --structure-column"
    )


def _cell(cells: Mapping[str, Any], column: str) -> str:
    """The cell untrimmed, as a molfile's first line may be blank."""
    cell = cells.get(column)
    return cell if isinstance(cell, str) else text_of(cell)


def _structure_record(text: str, place: str) -> Record:
    # In `InChI=1S/...`, a spectral library takes the start of the InChI for the field's name.
    record = Record.of_text("InChI=" + text if text.startswith("1S/") else text, place)
    if record.structure and "|" in text and not re.search(r"\s\||\n", text.replace(" | ", "|")):
        # mzTab and MAF list the candidates for an uncertain identification in one cell.
        listed = {part.strip() for part in text.split("|")}
        candidates = [part for part in listed if part.lower() not in MISSING]
        record = Record(text.strip(), next(iter(candidates), None), place=place)
        if len(candidates) > 1:
            return record.failed(f"the row lists {len(candidates)} candidate structures")
    return record
