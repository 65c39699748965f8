"""Limits on a run's money, tokens and calls, which hold however many calls are in flight."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from threading import Condition

from molkind.base.errors import MolkindError
from molkind.synth.writing.model import Profile

DEFAULT_COST = 10.0
DEFAULT_UNPRICED_TOKENS = 2_000_000


class BudgetSpent(MolkindError):
    """The next call could take the run past a limit."""


@dataclass(frozen=True, slots=True)
class Spend:
    """Dollars, tokens and calls."""

    cost: float = 0.0
    tokens: float = 0
    calls: float = 0

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(self.cost + other.cost, self.tokens + other.tokens, self.calls + other.calls)

    def passed(self, limit: "Spend") -> str | None:
        """The limit that this is above, as its option."""
        if self.cost > limit.cost:
            return f"--max-cost {limit.cost:g}"
        if self.tokens > limit.tokens:
            return f"--max-tokens {limit.tokens:.0f}"
        return f"--max-calls {limit.calls:.0f}" if self.calls > limit.calls else None

    def words(self, *, priced: bool) -> str:
        """As in "3 calls, 41,200 tokens, $0.12"."""
        cost = f"${self.cost:,.2f}" if priced else "price unknown"
        return f"{self.calls:,.0f} call{'s' * (self.calls != 1)}, {self.tokens:,.0f} tokens, {cost}"


def limit_of(
    profiles: Iterable[Profile], cost: float | None, tokens: int | None, calls: int | None
) -> Spend:
    """The user's limits with the defaults. No model is ever left without one."""
    unpriced = [profile.name for profile in profiles if profile.price is None]
    if unpriced and cost is not None and tokens is None:
        raise MolkindError(
            f"the price of {unpriced[0]} is unknown, so --max-cost cannot limit it."
            " Give its price with --price, or add --max-tokens"
        )
    if tokens is None and unpriced:
        tokens = DEFAULT_UNPRICED_TOKENS
    return Spend(DEFAULT_COST if cost is None else cost, tokens or math.inf, calls or math.inf)


class Budget:
    """A call first reserves the most that it could use."""

    def __init__(self, limit: Spend, spent: Spend) -> None:
        self._limit = limit
        self._spent = spent
        self._reserved: list[Spend] = []
        self._settled = Condition()

    def reserve(self, most: Spend) -> None:
        """Wait while calls in flight hold what is needed. Raises if it cannot be had."""
        with self._settled:
            while passed := sum(self._reserved, self._spent + most).passed(self._limit):
                if not self._reserved:
                    raise BudgetSpent(f"the next call could pass {passed}")
                self._settled.wait()
            self._reserved.append(most)

    def settle(self, most: Spend, used: Spend) -> None:
        """Replace a reservation with what the call used."""
        with self._settled:
            self._reserved.remove(most)
            self._spent += used
            self._settled.notify_all()
