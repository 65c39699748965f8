"""What a program says of a molecule."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

_BLANK = (False, "", ())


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
        return isinstance(self, (Outside, _UnwordedOutside))

    def explained(self) -> "Verdict":
        """The verdict with its full reason, which a no may leave to be worked out on demand."""
        return self


class Outside(Verdict):
    """A no that a genus gave."""


class _Brief(Verdict):
    detail: Callable[[], Verdict]

    def explained(self) -> Verdict:
        return self.detail().explained()


class _Unworded(_Brief):
    """A no that stands in for the worded one. Its own fields are blank, as most are never read."""

    @property
    def reason(self) -> str:
        return self.detail().reason

    @property
    def atoms(self) -> tuple[int, ...]:
        return self.detail().atoms

    def __iter__(self) -> Iterator[Any]:
        return iter(self.detail())

    def __getitem__(self, place: Any) -> Any:
        return self.detail()[place]

    def __eq__(self, other: object) -> bool:
        return tuple(self) == other

    def __ne__(self, other: object) -> bool:
        return tuple(self) != other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(self.detail())


class _UnwordedOutside(_Unworded):
    cause: Verdict
    genus: str

    def detail(self) -> Verdict:
        return _worded_outside(self.genus, self.cause)

    def explained(self) -> Verdict:
        return _worded_outside(self.genus, self.cause.explained())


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


def unworded(refusal: Callable[[], Verdict]) -> Verdict:
    """The no that `refusal` gives. It is called only if the reason or the atoms are asked for."""
    verdict = tuple.__new__(_Unworded, _BLANK)
    verdict.detail = refusal
    return verdict


def outside(genus: str, cause: Verdict) -> Verdict:
    """The no of a class whose genus refuses. Of nested genera, the outermost is named."""
    if cause.outside:
        return cause
    refusal = tuple.__new__(_UnwordedOutside, _BLANK)
    refusal.genus, refusal.cause = genus, cause
    return refusal


def _worded_outside(genus: str, cause: Verdict) -> Verdict:
    if cause.outside:
        return cause
    return Outside(False, f"is outside {genus}: it {cause.reason}", cause.atoms)
