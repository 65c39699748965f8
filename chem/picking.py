"""Finds the perceived parts (sugars, acyl groups, ring skeletons) that pass, and gives a verdict.

`pick` does it with one test. A `Picking` takes one test after another, and names the first to fail.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, Protocol, Self, TypeVar

from molkind.chem.verdict import Verdict, no, unworded, yes
from molkind.chem.wording import with_article

__all__ = ["pick"]

_MOST_LISTED = 3


class Described(Protocol):
    """A part of a molecule that can say what it is."""

    @property
    def atoms(self) -> Iterable[int]: ...

    @property
    def description(self) -> str: ...


Part = TypeVar("Part")
DescribedPart = TypeVar("DescribedPart", bound=Described)


class Picking(ABC, Generic[Part]):
    """The parts that have passed every test so far, or why none is left."""

    def __init__(self, noun: str, parts: Sequence[Part], refusal: Verdict | None = None) -> None:
        self._noun = noun
        self._parts = parts
        self._refusal = refusal

    def pick(self, test: Callable[[Part], object], otherwise: str) -> Self:
        """Keep those that pass. `otherwise` completes "has a pyridine ring, but ..."."""
        if not self._parts:
            return self
        if passed := [part for part in self._parts if test(part)]:
            return self._holding(passed)
        return type(self)(self._noun, (), self._why_none(otherwise))

    def decide(self) -> Verdict:
        """Yes if a part is left; else no, with the test that failed."""
        if self._parts:
            return self._found()
        return no(f"has no {self._noun}") if self._refusal is None else self._refusal

    @abstractmethod
    def _found(self) -> Verdict: ...

    def _holding(self, parts: Sequence[Part]) -> Self:
        return type(self)(self._noun, parts)

    def _why_none(self, otherwise: str) -> Verdict:
        return unworded(partial(self._worded_refusal, otherwise))

    def _worded_refusal(self, otherwise: str) -> Verdict:
        found = self._found()
        return no(f"{found.reason}, but {otherwise}", found.atoms)


class _ByDescription(Picking[DescribedPart]):
    def _found(self) -> Verdict:
        atoms = [atom for part in self._parts for atom in part.atoms]
        return yes(f"has {with_article(self._noun)} ({self._descriptions()})", atoms)

    def _worded_refusal(self, otherwise: str) -> Verdict:
        return no(f"{otherwise} (found: {self._descriptions()})")

    def _descriptions(self) -> str:
        distinct = sorted({part.description for part in self._parts})
        return "; ".join(distinct[:_MOST_LISTED]) + ("; others" if distinct[_MOST_LISTED:] else "")


def pick(
    parts: Iterable[DescribedPart],
    wanted: str,
    test: Callable[[DescribedPart], object] = lambda part: True,
) -> Verdict:
    """Yes if a part, with `atoms` and a `description`, passes the test.

    The reason reads "has a `wanted` (description)", or "has no `wanted` (found: descriptions)".
    """
    return _ByDescription(wanted, list(parts)).pick(test, f"has no {wanted}").decide()
