"""What a program says of a molecule, and how it declares its class."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar

Scope = Literal["is", "contains", "assembly"]
Function = TypeVar("Function")


class Verdict(NamedTuple):
    """Whether a molecule is a member, why, and the atoms concerned. It is true for a member."""

    member: bool
    reason: str
    atoms: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return self.member


def yes(reason: str, atoms: Iterable[int] = ()) -> Verdict:
    """A member. The reason completes "This molecule ...", as in "has two ester groups"."""
    return tuple.__new__(Verdict, (True, reason, tuple(sorted(set(atoms)))))


def no(reason: str, atoms: Iterable[int] = ()) -> Verdict:
    """Not a member. The reason names the condition that failed."""
    return tuple.__new__(Verdict, (False, reason, tuple(sorted(set(atoms))) if atoms else ()))


def program(
    class_id: str,
    name: str,
    *,
    exact: bool,
    scope: Scope,
    within: str | tuple[str, ...] = (),
    screen: str | tuple[str, ...] = (),
) -> Callable[[Function], Function]:
    """Declare the class that `classify` decides. Arguments are literals, read without import.

    `exact`: structure decides the definition; otherwise the program only votes.
    `scope`: the molecule as a whole "is" this (alkane), so a salt or mixture is refused unseen;
    or some part of it "contains" this (sulfonamide); or its components, one or more, are judged
    together as an "assembly" (sodium salt, hydrate).
    `within`: the genus, as names of classes that have programs. A member is in all of them, and
    `classify` is called only then, so it need test only what sets the class apart.
    `screen`: SMARTS, at least one of which every member matches. It only saves time: `classify`
    must itself refuse a molecule that fails it.
    """
    return lambda classify: classify
