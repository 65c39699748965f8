"""What a user can choose about an answer. Light to import, so that `--help` stays quick."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from molkind.base.errors import MolkindError

Method = Literal["default", "curated", "programs", "neural"]
METHODS: tuple[Method, ...] = get_args(Method)
Combiner = Literal["calibrated", "vote"]
COMBINERS: tuple[Combiner, ...] = get_args(Combiner)


@dataclass(frozen=True, kw_only=True)
class Options:
    """`registry` is added to the shipped one. `classes`, ids or names, restrict the answer.

    `threshold` is the probability above which a model's class is given. `models` replaces the
    shipped models, and `predictors` adds outside ones. `weights` are the voters' in the "vote".
    `model_atoms` asks for the atoms that drove a class that no rule stands behind.
    """

    method: Method = "default"
    registry: Path | None = None
    classes: tuple[str, ...] = ()
    threshold: float | None = None
    models: Path | None = None
    predictors: tuple[str, ...] = ()
    combiner: Combiner = "calibrated"
    weights: tuple[tuple[str, float], ...] = ()
    model_atoms: bool = False

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise MolkindError(f"the method is one of {', '.join(METHODS)}, not {self.method!r}")
        if self.combiner not in COMBINERS:
            raise MolkindError(f"the combiner is {' or '.join(COMBINERS)}, not {self.combiner!r}")
        if self.threshold is not None and not 0 < self.threshold < 1:
            raise MolkindError(f"the threshold lies between 0 and 1, not at {self.threshold}")
        # Python callers give lists, dictionaries and strings, and options must be hashable.
        given = self.predictors
        several = [given] if isinstance(given, str | Path) else given
        object.__setattr__(self, "predictors", tuple(map(str, several)))
        object.__setattr__(self, "weights", tuple(dict(self.weights).items()))
        object.__setattr__(self, "models", self.models and Path(self.models).resolve())
        if self.weights and self.combiner != "vote":
            raise MolkindError("weights are for the combiner 'vote'")
        if not all(0 <= weight < float("inf") for _, weight in self.weights):
            raise MolkindError("a weight is a number from 0 up")
