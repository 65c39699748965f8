"""A linear model on which words a paper uses. Letter case and digits play no part."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.papers.reading import Paper

FORMAT = 1
SHIPPED = Path(__file__).with_name("model.json")
# "IC50" and "IC(50)" become one word, and years none.
_WORD = re.compile(r"[^\W\d_]{2,}")
# Markup and a publisher's notice tell the source and the year, not the subject.
_NOISE = re.compile(r"</?[a-z]+>|(?:copyright )?(?:©|\(c\) (?=\d{4})).{0,200}$")

# These count in a score, as marks of style, but would tell a reader nothing as evidence.
_STOP_WORDS = frozenset(Path(__file__).with_name("stop_words.txt").read_text().split())


def words(text: str) -> set[str]:
    """The distinct words of a text."""
    text = unicodedata.normalize("NFC", text).lower()
    if "<" in text or "©" in text or "(c) " in text:
        text = _NOISE.sub(" ", text)
    return set(_WORD.findall(text))


class Assessment(NamedTuple):
    """A score from 0 to 1, and the words that weighed most for and against."""

    score: float
    terms_for: list[str]
    terms_against: list[str]


@dataclass(frozen=True)
class Linear:
    """Logistic regression on idf-weighted words, scaled to unit length.

    `weights` already hold the idf, and `squares` hold its square.
    """

    bias: float
    weights: dict[str, float]
    squares: dict[str, float]

    def assess(self, text: str, terms: int) -> Assessment:
        """Score a text, and give up to so many terms on each side."""
        weights = self.weights
        known = sorted(weights.keys() & words(text), key=weights.__getitem__)
        length = math.sqrt(math.fsum(map(self.squares.__getitem__, known))) or 1.0
        margin = self.bias + math.fsum(map(weights.__getitem__, known)) / length
        telling = [word for word in known if word not in _STOP_WORDS]
        return Assessment(
            0.5 + 0.5 * math.tanh(margin / 2),
            [word for word in telling[: -terms - 1 : -1] if weights[word] > 0],
            [word for word in telling[:terms] if weights[word] < 0],
        )


@dataclass(frozen=True)
class PaperModel:
    """One model for a title with its abstract, and one for a title alone."""

    full: Linear
    title: Linear

    def assess(self, paper: Paper, terms: int = 5) -> Assessment:
        """The paper's score, by the model that fits what it has."""
        linear = self.full if paper.abstract else self.title
        return linear.assess(paper.text, terms)

    def telling_terms(self, count: int) -> Sequence[tuple[str, float]]:
        """The heaviest words for, then against, with their weights."""
        telling = (item for item in self.full.weights.items() if item[0] not in _STOP_WORDS)
        ranked = sorted(telling, key=lambda item: (-item[1], item[0]))
        return ranked[:count] + ranked[count:][::-1][:count]

    def save(self, path: Path) -> None:
        """Write JSON."""
        tables = {
            name: {
                "bias": linear.bias,
                "words": list(linear.weights),
                "weights": list(linear.weights.values()),
                "squares": list(linear.squares.values()),
            }
            for name, linear in vars(self).items()
        }
        write_versioned(path, FORMAT, tables)

    @staticmethod
    def load(path: Path = SHIPPED) -> "PaperModel":
        """Read what `save` wrote."""
        content = read_versioned(path, FORMAT)
        try:
            return PaperModel(*(_linear(**content[name]) for name in ("full", "title")))
        except (KeyError, TypeError, ValueError) as error:
            raise MolkindError(f"{path} is not a model from `molkind papers train`") from error


def _linear(bias: float, words: list[str], weights: list[float], squares: list[float]) -> Linear:
    return Linear(bias, *(dict(zip(words, column, strict=True)) for column in (weights, squares)))
