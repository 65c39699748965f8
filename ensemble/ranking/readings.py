"""Whole answers that a reviewer has read claim by claim."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.ensemble.result import Result

FORMAT = 1
SHIPPED_READINGS = Path(__file__).with_name("judged.json")
Judgement = Literal["leading", "right", "strained", "wrong"]


class Claims(msgspec.Struct):
    """The class ids of an answer that a reader sees. The first telling one is the kind."""

    telling: list[str]
    direct: list[str]

    @staticmethod
    def of(result: Result) -> "Claims":
        """The claims of a result."""
        return Claims([one.id for one in result.telling], [one.id for one in result.direct])


class Reading(msgspec.Struct, omit_defaults=True):
    """One molecule's answer as it was put to a reviewer. It is open until it has a `reviewer`."""

    claims: Claims
    reviewer: str = ""
    judgements: dict[str, Judgement] = {}
    note: str = ""


# By molecule: the id of ChEBI's entry with this structure, or else its SMILES.
Readings = dict[str, Reading]


def read_readings(path: Path) -> Readings:
    """The readings in a file; none if it is not there yet."""
    stored = read_versioned(path, FORMAT).get("molecules") if path.exists() else {}
    try:
        return msgspec.convert(stored, Readings)
    except msgspec.ValidationError as error:
        raise MolkindError(f"{path} is not a file of judged answers: {error}") from error


def write_readings(path: Path, readings: Mapping[str, Reading]) -> None:
    """Replace the file in one step, with a line for each molecule."""
    write_versioned(
        path, FORMAT, {"molecules": msgspec.to_builtins(dict(sorted(readings.items())))}
    )
