"""Whole answers that a reviewer has read claim by claim, and the precision that they show."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.ensemble.result import Result

FORMAT = 1
SHIPPED = Path(__file__).with_name("judged.json")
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


class Precision(NamedTuple):
    """Shares among the claims that have been judged, and the share of claims that have."""

    molecules: int
    leading_kinds: float
    sound_telling: float
    true_direct: float
    judged: float

    def __str__(self) -> str:
        return (
            f"Judged answers: {self.molecules:,}. The kind is one to lead with in"
            f" {self.leading_kinds:.1%}; {self.sound_telling:.1%} of telling classes are neither"
            f" wrong nor strained; {1 - self.true_direct:.2%} of direct classes are wrong."
            f" {self.judged:.0%} of the direct classes have been judged."
        )


def precision(answers: Iterable[tuple[Claims, Reading]]) -> Precision:
    """Hold each answer's claims against what a reviewer said of that molecule."""
    kinds: Counter[Judgement | None] = Counter()
    telling, direct = kinds.copy(), kinds.copy()
    for claims, reading in answers:
        judged = reading.judgements.get
        # An answer with no class has nothing to lead with.
        kinds[judged(claims.telling[0]) if claims.telling else "wrong"] += 1
        telling.update(map(judged, claims.telling))
        direct.update(map(judged, claims.direct))
    return Precision(
        kinds.total(),
        _share(kinds, "leading"),
        _share(telling, "leading", "right"),
        _share(direct, "leading", "right", "strained"),
        1 - direct[None] / max(direct.total(), 1),
    )


def _share(counts: Counter[Judgement | None], *good: Judgement) -> float:
    return sum(counts[one] for one in good) / max(counts.total() - counts[None], 1)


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
