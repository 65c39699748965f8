"""How a file says which classes it decides: one with `@program`, or many with `@series`."""

import sys
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

Scope = Literal["is", "contains", "assembly"]
Function = TypeVar("Function")
Texts = str | tuple[str, ...]
ANY = ...


def program(
    class_id: str, name: str, *, exact: bool, scope: Scope, within: Texts = (), screen: Texts = ()
) -> Callable[[Function], Function]:
    """Declare the class that `classify` decides.

    Arguments are read without running the file: literals, or its or the toolkit's string constants.
    `exact`: structure decides the definition; otherwise the program only votes.
    `scope`: the molecule as a whole "is" this (alkane), so a salt or mixture is refused unseen;
    or some part of it "contains" this (sulfonamide); or its components, one or more, are judged
    together as an "assembly" (sodium salt, hydrate).
    `within`: the genus, as names of classes that have programs. A member is in all of them, and
    `classify` is called only then, so it need test only what sets the class apart.
    `screen`: SMARTS, at least one of which every member matches. It only saves time: `classify`
    must itself refuse a molecule that fails it. A body that opens by asking for a pattern, and
    says no without it, needs none.
    """
    return lambda classify: classify


class Row(NamedTuple):
    """One class of a series."""

    class_id: str
    parameters: tuple[Any, ...]
    keywords: dict[str, Any]


def row(
    class_id: str,
    name: str,
    /,
    *parameters: Any,
    exact: bool | None = None,
    scope: Scope | None = None,
    within: Texts = (),
    screen: Texts = (),
    patterns: Texts = (),
    **keywords: Any,
) -> Row:
    """One class of a series. `within` adds to the series' own; the other declarations replace it.

    `patterns` are SMARTS that are the row's screen, and are also passed to `classify` as a tuple.
    """
    if patterns:
        keywords["patterns"] = (patterns,) if isinstance(patterns, str) else tuple(patterns)
    return Row(class_id, parameters, keywords)


def at_least(count: int) -> range:
    """A row's parameter that fits this number and any above it."""
    return range(count, sys.maxsize)


class Series(NamedTuple):
    """A function, and the rows that it serves by class id."""

    function: Callable[..., Any]
    rows: dict[str, Row]


def series(
    *, exact: bool, scope: Scope, within: Texts = (), screen: Texts = (), rows: Sequence[Row]
) -> Callable[[Callable[..., Any]], Series]:
    """Declare one rule for many classes, each a `row(id, name, *parameters)`. See `program`.

    On `facts(molecule)`, which runs once and yields each `Fact` that it finds: a row holds if a
    fact's values fit its parameters, each a value, a range, a set of values or `ANY`. It may also
    yield a `no`, which is every row's reason when there is no fact.
    On `classify(molecule, *parameters)`: it is called for each row, and returns a verdict.
    """
    return lambda function: Series(function, {one.class_id: one for one in rows})


class Fact(NamedTuple):
    """Something that a molecule has. `describe(*values)` completes "This molecule has ..."."""

    describe: Callable[..., str]
    values: tuple[Hashable, ...]
    atoms: Collection[int] = ()
