"""The seam to a language model: what is sent, what comes back, and how a call can fail."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from molkind.base.errors import MolkindError

# cut: it reached the reply limit. overflow: the prompt did not fit. refused: no answer will come.
Finish = Literal["done", "cut", "overflow", "refused"]
_TEMPLATE_TOKENS = 100
_TOKEN = re.compile(r"[A-Z]?[a-z]{1,7}|[A-Z]{1,2}|\d{1,3}|[^\sA-Za-z\d]{1,2}|\n")


class Price(NamedTuple):
    """Dollars for a million tokens."""

    input: float
    output: float

    def of(self, input_tokens: int, output_tokens: int) -> float:
        """Dollars for a call."""
        return (input_tokens * self.input + output_tokens * self.output) / 1e6


@dataclass(frozen=True, slots=True)
class Profile:
    """A model's name and limits. `price` is None where it is unknown."""

    name: str
    context_tokens: int
    longest_reply_tokens: int
    price: Price | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """One call, in a fresh context. `class_id` and `label` name it within a run."""

    class_id: str
    label: str
    model: str
    system: str
    user: str
    reply_tokens: int

    @property
    def most_input_tokens(self) -> int:
        """A bound that holds for any tokenizer, as no token is shorter than a byte."""
        return len(self.system.encode()) + len(self.user.encode()) + _TEMPLATE_TOKENS


@dataclass(frozen=True, slots=True)
class Reply:
    """A model's answer, and what it used. `cost` is in dollars, and 0 where it is unknown."""

    text: str
    finish: Finish = "done"
    tokens: int = 0
    cost: float = 0.0


class Model(Protocol):
    """May be called from several threads at once."""

    profile: Profile

    def complete(self, request: Request) -> Reply:
        """Make one try. Raises `TryAgain`, or `ModelError` if no retry can help."""


class ModelError(MolkindError):
    """The model cannot be used, as with a wrong key. Nothing was billed."""


class TryAgain(Exception):
    """A passing fault. `billed` if the provider may have done the work all the same."""

    def __init__(self, cause: str, *, wait_seconds: float | None = None, billed: bool = False):
        super().__init__(cause)
        self.wait_seconds = wait_seconds
        self.billed = billed


def likely_tokens(*texts: str) -> int:
    """An estimate for prose mixed with code and SMILES, which has a token every other character."""
    return sum(len(_TOKEN.findall(text)) for text in texts) + _TEMPLATE_TOKENS
