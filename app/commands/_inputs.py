"""The options of every command that takes molecules."""

import codecs
from collections.abc import Callable
from functools import wraps
from typing import Any

import click


def _known_encoding(context: click.Context, parameter: click.Parameter, name: str) -> str:
    try:
        codecs.lookup(name)
    except LookupError as error:
        raise click.BadParameter(str(error)) from error
    return name


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options on how INPUT is read. The command gets them as `reading`."""

    @click.option("--structure-column", metavar="NAME", help="The column with the structures.")
    @click.option("--id-column", metavar="NAME", help="The column that names each record.")
    @click.option("--sheet", metavar="NAME", help="The sheet of a workbook.")
    @click.option(
        "--encoding",
        metavar="NAME",
        default="utf-8-sig",
        callback=_known_encoding,
        help="The encoding of a text file, if not UTF-8.",
    )
    @click.option("--names", is_flag=True, help="Read systematic names, not structures.")
    @wraps(command)
    def with_reading(*arguments: Any, **given: Any) -> None:
        from molkind.batch.records import Reading

        keys = ("structure_column", "id_column", "sheet", "encoding", "names")
        reading = Reading(**{key: given.pop(key) for key in keys})
        command(*arguments, reading=reading, **given)

    return with_reading
