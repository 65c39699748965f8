"""Sizes and settings of the models."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Run:
    """How one training is carried out. The schedule ends with the epochs or the minutes."""

    epochs: float
    minutes: float | None = None
    seed: int = 0
    device: str = "cpu"
    compile: bool = False

    def part(self, share: float) -> "Run":
        """A stage that takes this share of the budget."""
        return replace(
            self, epochs=self.epochs * share, minutes=self.minutes and self.minutes * share
        )


@dataclass(frozen=True, kw_only=True)
class NetworkRecipe:
    """A network on tokens: a gated graph network, or with no layers one on their counts.

    A `guided` one counts each program's yes as a token too.
    """

    epochs: float = 20
    vocabulary: int = 24_000
    width: int
    layers: int = 0
    guided: bool = False
    pooled: int = 0
    hidden: int = 1024
    dropout: float = 0.1
    token_dropout: float = 0.15
    batch: int = 256
    rate: float = 2e-3
    table_rate: float = 0.07
    layer_rate: float = 0.01
    decay: float = 0.05
    positive_power: float = 0.25
    thinning_power: float = 0.75


@dataclass(frozen=True, kw_only=True)
class SequenceRecipe:
    """A model that reads up to `length` tokens of a SMILES."""

    epochs: float
    width: int
    layers: int
    length: int = 160
    dropout: float = 0.0
    batch: int = 64
    rate: float = 2e-3


RECIPES: dict[str, dict[str, NetworkRecipe | SequenceRecipe]] = {
    "fingerprint": {
        "small": NetworkRecipe(epochs=36, width=384),
        "large": NetworkRecipe(epochs=40, vocabulary=60_000, width=768, hidden=2048),
    },
    "guided": {
        "small": NetworkRecipe(epochs=30, width=320, hidden=640, token_dropout=0.25, guided=True),
        "large": NetworkRecipe(
            epochs=40, vocabulary=60_000, width=768, hidden=2048, token_dropout=0.25, guided=True
        ),
    },
    "graph": {
        "small": NetworkRecipe(
            epochs=48, width=128, layers=5, pooled=512, batch=128, dropout=0.15, token_dropout=0.2
        ),
        "large": NetworkRecipe(epochs=80, width=256, layers=6, pooled=768, hidden=1536),
    },
    "electra": {
        "small": SequenceRecipe(epochs=5, width=96, layers=2, rate=1e-3),
        "large": SequenceRecipe(
            epochs=200, width=256, layers=6, length=512, dropout=0.1, batch=128, rate=4e-4
        ),
    },
    "lstm": {
        "small": SequenceRecipe(epochs=5, width=128, layers=1, rate=5e-3),
        "large": SequenceRecipe(epochs=100, width=512, layers=2, length=512, batch=128, rate=1e-3),
    },
}
BASELINES = (
    "logistic-regression",
    "random-forest",
    "decision-tree",
    "nearest-neighbours",
    "naive-bayes",
    "lda",
    "svm",
)
