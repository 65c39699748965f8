"""`molkind classes`."""

from pathlib import Path

import click

from molkind.commands._classifying import classifier_options
from molkind.ensemble.options import Options


@click.command("classes")
@click.option(
    "--format",
    "chosen_format",
    metavar="FORMAT",
    help="text, jsonl, csv, tsv, xlsx or parquet. By default the output's suffix, or text.",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path))
@classifier_options
def command(chosen_format: str | None, output: Path | None, options: Options) -> None:
    """List the classes that molkind covers, with their nearest covered ancestors."""
    from molkind.batch.workers.pool import Pool
    from molkind.batch.writing.format import LIST_SEPARATOR
    from molkind.batch.writing.outputs import format_name, write_table
    from molkind.batch.writing.table_writers import TABLE_WRITERS

    name = format_name(chosen_format, output, TABLE_WRITERS)
    with Pool() as pool:
        covered = pool.classes(options)
    listed = list if name in ("jsonl", "parquet") else LIST_SEPARATOR.join
    rows = ((one.id, one.name, listed(one.parents), one.program) for one in covered)
    write_table(("id", "name", "parents", "program"), rows, name, output)
