"""One input record, and an input that yields them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from molkind.base.notation import MAX_TEXT_LENGTH, split_name

if TYPE_CHECKING:
    from rdkit import Chem

TOO_LONG = f"the record is longer than {MAX_TEXT_LENGTH:,} characters"
# How tables and spectral libraries say that there is no value. None of these is a valid SMILES.
MISSING = frozenset({"", "-", "#n/a", "<na>", "n/a", "na", "nan", "none", "null"})

# A "structure" is only parsed, and a "name" (or id) only looked up. "any" is tried as both.
Holds = Literal["structure", "name", "any"]


class Clue(NamedTuple):
    """Another cell of a row that may say which molecule is meant."""

    text: str
    holds: Holds


@dataclass(slots=True)
class Record:
    """`structure` is what to parse; None if the record has none, or has an `error`.

    `input` is what the user wrote, `cells` are the user's own columns, and `place` says where the
    record is, for messages. `fallbacks` are tried in turn if the structure is missing.
    """

    input: str = ""
    structure: "str | Chem.Mol | None" = None
    id: str | None = None
    cells: dict[str, Any] = field(default_factory=dict)
    place: str = ""
    error: str | None = None
    holds: Holds = "any"
    fallbacks: tuple[Clue, ...] = ()

    @classmethod
    def of_text(cls, text: str, place: str = "") -> "Record":
        """The record for a molfile, or for typed text: a name, or a structure and its name."""
        if len(text) > MAX_TEXT_LENGTH:
            return cls(text[:100] + "...", place=place, error=TOO_LONG)
        if "M  END" in text:
            return cls(text, text, text.partition("\n")[0].strip() or None, place=place)
        structure, name = split_name(text)
        if len(structure) > 1 and structure[0] == structure[-1] == '"':
            structure = structure[1:-1]
        missing = structure.lower() in MISSING
        return cls(structure, None if missing else structure, name, place=place)

    def failed(self, error: str) -> "Record":
        """This record, with nothing to parse and the reason why."""
        return Record(self.input, None, self.id, self.cells, self.place, error)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the user says about the input. With `names`, structures are systematic names."""

    structure_column: str | None = None
    id_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    names: bool = False


@dataclass(frozen=True)
class Input:
    """Records, read as they are asked for.

    `columns` lists the keys of their cells; call it before `records`, as it may read the whole
    file. `unlisted` says which of "id" and "input" are in none of those columns. `types` holds
    the Arrow types of a Parquet file.
    """

    records: Callable[[], Iterator[Record]]
    columns: Callable[[], Sequence[str]] = tuple
    unlisted: tuple[str, ...] = ()
    types: Mapping[str, Any] = field(default_factory=dict)
