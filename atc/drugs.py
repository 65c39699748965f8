"""Drugs with their ATC codes, reduced to their parent structures."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from molkind.atc.parents import group_of, parent_of
from molkind.base.errors import MolkindError
from molkind.batch.reading.cells import text_of
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import read_table
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse

# How many characters of a code each level has.
CODE_LENGTH = {1: 1, 2: 3}
_CODE = re.compile(r"[ABCDGHJLMNPRSV](\d\d([A-Z]([A-Z](\d\d)?)?)?)?")
_CODE_COLUMNS = ("atc_codes", "atc_code", "atc", "codes", "code")


@dataclass(frozen=True, slots=True)
class Drug:
    """`group` is the same for salts, charge forms and stereoisomers of one parent."""

    name: str
    parent: Molecule
    codes: frozenset[str]
    group: str


def read_drugs(path: Path) -> list[Drug]:
    """A table with a SMILES and one or more ATC codes per row, and perhaps a name.

    Rows with no structure, such as those of antibodies, are passed over.
    """
    table = read_table(Source.named(path), _CODE_COLUMNS)
    structure = table.require("smiles", "canonical_smiles", "inchi", "structure")
    codes_column, name_column = table.require(*_CODE_COLUMNS), table.find("name", "drug", "id")
    drugs = []
    for row in table.rows():
        place = f"{path}, row {row.number}"
        if not text_of(row.cells[structure]):
            continue
        codes = re.findall(r"[^\s,;|]+", text_of(row.cells[codes_column]).upper())
        if faulty := [code for code in codes or [""] if not _CODE.fullmatch(code)]:
            raise MolkindError(f"{place}: {faulty[0]!r} is not an ATC code")
        try:
            parent = parent_of(parse(text_of(row.cells[structure]))).molecule
        except StructureError as error:
            raise MolkindError(f"{place}: {error}") from error
        name = text_of(row.cells[name_column]) if name_column else ""
        drugs.append(Drug(name or f"row {row.number}", parent, frozenset(codes), group_of(parent)))
    if len({code[0] for drug in drugs for code in drug.codes}) < 2 or len(drugs) < 20:
        raise MolkindError(f"{path} needs at least 20 drugs, in two or more level-1 groups")
    return drugs


def read_code_names(path: Path) -> dict[str, str]:
    """A table of codes and their names."""
    table = read_table(Source.named(path), _CODE_COLUMNS)
    code, name = table.require(*_CODE_COLUMNS), table.require("name")
    return {
        text_of(row.cells[code]).upper(): text_of(row.cells[name]).lower() for row in table.rows()
    }


def levels_of(drugs: list[Drug]) -> list[int]:
    """Level 2 is learned only if every code reaches it."""
    return [1, 2] if all(len(code) >= 3 for drug in drugs for code in drug.codes) else [1]


def labels_at(drugs: list[Drug], level: int) -> tuple[list[str], NDArray[np.bool_]]:
    """The level's codes, and a matrix of drugs by codes."""
    own = [{code[: CODE_LENGTH[level]] for code in drug.codes} for drug in drugs]
    codes = sorted(set().union(*own))
    return codes, np.array([[code in some for code in codes] for some in own])
