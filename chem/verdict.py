"""What a program says of a molecule."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Verdict(NamedTuple):
    """Whether a molecule is a member, why, and the atoms concerned. It is true for a member."""

    member: bool
    reason: str
    atoms: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return self.member

    @property
    def outside(self) -> bool:
        """Whether the molecule is refused because it lies outside the class's genus."""
        return isinstance(self, Outside)

    def explained(self) -> "Verdict":
        """The verdict with its full reason, which a no may leave to be worked out on demand."""
        return self


class Outside(Verdict):
    """A no that a genus gave."""

    cause: Verdict
    genus: str

    def explained(self) -> Verdict:
        cause = self.cause.explained()
        return outside(self.genus, cause) if cause is not self.cause else self


class _Brief(Verdict):
    detail: Callable[[], Verdict]

    def explained(self) -> Verdict:
        return self.detail().explained()


def yes(reason: str, atoms: Iterable[int] = ()) -> Verdict:
    """A member. The reason completes "This molecule ...", as in "has two ester groups"."""
    return tuple.__new__(Verdict, (True, reason, tuple(sorted(set(atoms)))))


def no(
    reason: str, atoms: Iterable[int] = (), *, detail: Callable[[], Verdict] | None = None
) -> Verdict:
    """Not a member. The reason names what was found in place of what is needed.

    Where finding that takes work, `detail` returns the fuller no. It is called only when asked why.
    """
    fields = (False, reason, tuple(sorted(set(atoms))) if atoms else ())
    if detail is None:
        return tuple.__new__(Verdict, fields)
    brief = tuple.__new__(_Brief, fields)
    brief.detail = detail
    return brief


def outside(genus: str, cause: Verdict) -> Verdict:
    """The no of a class whose genus refuses. Of nested genera, the outermost is named."""
    if cause.outside:
        return cause
    refusal = Outside(False, f"is outside {genus}: it {cause.reason}", cause.atoms)
    refusal.genus, refusal.cause = genus, cause
    return refusal
