"""Why a file cannot be read. The messages suit a terminal and a web page alike."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from molkind.base.errors import MolkindError

Setting = Literal["structure_column", "id_column", "sheet", "encoding"]


class ReadingError(MolkindError):
    """A whole file is refused.

    `setting` is the field of `Reading` with which the user can settle the matter, if there is one,
    and `choices` are the values that it could take.
    """

    def __init__(
        self, message: str, setting: Setting | None = None, choices: Iterable[str] = ()
    ) -> None:
        super().__init__(message)
        self.setting = setting
        self.choices = tuple(choices)


class EmptyFileError(ReadingError):
    """The file holds nothing."""


class DamagedFileError(ReadingError):
    """The file cannot be opened, or breaks the rules of its format."""


class UnreadFormatError(ReadingError):
    """The file is in a format, or an encoding, that molkind does not read."""


class NoColumnError(ReadingError):
    """No column is the one that was looked for."""


class AmbiguousError(ReadingError):
    """Several columns or sheets could be meant."""


def no_column(
    source: str, wanted: str, columns: Iterable[str], setting: Setting | None = None
) -> NoColumnError:
    """Says which columns there are in place of the wanted one."""
    found = list(columns)
    message = f"{source} has no {wanted} column. Its columns are: {_quoted(found) or 'none'}"
    return NoColumnError(message, setting, found)


def ambiguous(source: str, things: str, choices: Iterable[str], setting: Setting) -> AmbiguousError:
    """Lists the `things` between which the user must choose."""
    found = list(choices)
    return AmbiguousError(f"{source} has several {things}: {_quoted(found)}", setting, found)


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:60]) for name in islice(names, 40))
