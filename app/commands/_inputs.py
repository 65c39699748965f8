"""The options of every command that takes molecules."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from molkind.base.errors import MolkindError


def _known_encoding(
    context: click.Context, option: click.Parameter, name: str | None
) -> str | None:
    try:
        "".encode(name or "utf-8")
    except LookupError as error:
        raise click.BadParameter(str(error)) from error
    return name


def file_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --sheet and --encoding. A refusal that an option would settle names the option."""

    @click.option("--sheet", metavar="NAME", help="The sheet of a workbook.")
    @click.option(
        "--encoding",
        metavar="NAME",
        callback=_known_encoding,
        help="The encoding of a text file, if not Unicode or Windows-1252.",
    )
    @wraps(command)
    def naming_the_option(*arguments: Any, **given: Any) -> None:
        from molkind.batch.reading.errors import ReadingError

        try:
            command(*arguments, **given)
        except ReadingError as error:
            if error.setting not in given:
                raise
            flag = f"--{error.setting}".replace("_", "-")
            advice = "Choose one with" if error.choices else "Name it with"
            raise MolkindError(f"{error}. {advice} {flag}") from error

    return naming_the_option


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options on how INPUT is read. The command gets them as `reading`."""

    @click.option(
        "--structure-column", metavar="NAME", help="The column with the structures, names or ids."
    )
    @click.option("--id-column", metavar="NAME", help="The column that names each record.")
    @click.option("--names", is_flag=True, help="Read all input as names, and never as SMILES.")
    @file_options
    @wraps(command)
    def with_reading(*arguments: Any, **given: Any) -> None:
        from molkind.batch.records import Reading

        keys = ("structure_column", "id_column", "sheet", "encoding", "names")
        reading = Reading(**{key: given.pop(key) for key in keys})
        command(*arguments, reading=reading, **given)

    return with_reading
