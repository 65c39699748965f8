"""What a user can choose about an answer. Light to import, so that `--help` stays quick."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from molkind.base.errors import MolkindError

Method = Literal["default", "curated", "programs", "neural"]
METHODS: tuple[Method, ...] = get_args(Method)


@dataclass(frozen=True, kw_only=True)
class Options:
    """`registry` is added to the shipped one. `classes`, ids or names, restrict the answer."""

    method: Method = "default"
    registry: Path | None = None
    classes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise MolkindError(f"the method is one of {', '.join(METHODS)}, not {self.method!r}")
