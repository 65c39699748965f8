"""Turns a search among perceived parts (sugars, nucleosides, acyl groups) into a verdict."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import with_article

__all__ = ["pick"]

_MOST_LISTED = 3


class Described(Protocol):
    """A part of a molecule that can say what it is."""

    @property
    def atoms(self) -> Iterable[int]: ...

    @property
    def description(self) -> str: ...


Part = TypeVar("Part", bound=Described)


def pick(
    parts: Iterable[Part], wanted: str, test: Callable[[Part], object] = lambda part: True
) -> Verdict:
    """Yes if a part, with `atoms` and a `description`, passes the test.

    The reason reads "has a `wanted` (description)", or "has no `wanted` (found: descriptions)".
    """
    parts = list(parts)
    if passed := [part for part in parts if test(part)]:
        atoms = [atom for part in passed for atom in part.atoms]
        return yes(f"has {with_article(wanted)} ({_descriptions(passed)})", atoms)
    return no(f"has no {wanted}" + (f" (found: {_descriptions(parts)})" if parts else ""))


def _descriptions(parts: Iterable[Described]) -> str:
    distinct = sorted({part.description for part in parts})
    return "; ".join(distinct[:_MOST_LISTED]) + ("; others" if distinct[_MOST_LISTED:] else "")
