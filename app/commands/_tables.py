"""The options of a command that writes a table."""

from collections.abc import Callable
from pathlib import Path

import click

existing_file = click.Path(exists=True, dir_okay=False, path_type=Path)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --format and --output. The command gets them as `chosen_format` and `output`."""
    command = click.option(
        "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="The file to write."
    )(command)
    return click.option(
        "--format",
        "chosen_format",
        metavar="FORMAT",
        help="text, jsonl, csv, excel-csv, tsv, xlsx or parquet. "
        "By default the output's suffix, or text.",
    )(command)
