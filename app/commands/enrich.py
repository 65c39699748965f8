"""`molkind enrich`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.commands._classifying import classifier_options
from molkind.commands._inputs import reading_options
from molkind.commands._tables import table_options
from molkind.ensemble.options import Options

if TYPE_CHECKING:
    from molkind.batch.records import Reading
    from molkind.ensemble.result import Result

_TEXT_COLUMNS = ("name", "id", "in_set", "in_background", "fold", "p", "q")
_TEXT_ROWS = 25


@click.command("enrich")
@click.argument("chosen", metavar="SET")
@click.option(
    "--background", required=True, metavar="FILE", help="All that could have been in SET."
)
@click.option(
    "--alpha",
    default=0.05,
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    show_default=True,
    help="The false discovery rate.",
)
@click.option("--all", "unpruned", is_flag=True, help="Keep ancestors that a subclass explains.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Write an SVG chart.")
@table_options
@classifier_options
@reading_options
def command(
    chosen: str,
    background: str,
    alpha: float,
    unpruned: bool,
    plot: Path | None,
    chosen_format: str | None,
    output: Path | None,
    options: Options,
    reading: "Reading",
) -> None:
    """Find the classes that are over-represented among the molecules in SET.

    Both files are read as by `molkind classify`. The exit status is 1 if a record had an error.
    """
    from molkind.batch.reading.readers import read_records
    from molkind.batch.workers.engine import Engine
    from molkind.batch.workers.pool import Pool, default_workers
    from molkind.batch.writing.outputs import format_name, refuse_to_replace, write_table, writing
    from molkind.batch.writing.table_writers import TABLE_WRITERS, printable
    from molkind.curate import enrichment

    name = format_name(chosen_format, output, TABLE_WRITERS)
    if plot and plot.suffix.lower() != ".svg":
        raise click.BadParameter("the chart is SVG, so name it .svg", param_hint="--plot")
    for path in (output, plot):
        refuse_to_replace(path, [chosen, background])
    unusable = {"empty": 0, "error": 0}

    def results(pool: Pool, argument: str) -> Iterator["Result"]:
        for records, some in pool.map(Engine.results, read_records([argument], reading), options):
            for record, result in zip(records, some, strict=True):
                if result.error:
                    click.echo(printable(f"{record.place}: {result.error}"), err=True)
                if result.status != "ok":
                    unusable[result.status] += 1
                yield result

    with Pool(default_workers()) as pool:
        classes = pool.classes(options)
        rows = enrichment.enrich(results(pool, chosen), results(pool, background), classes, alpha)
    rows = [row for row in rows if unpruned or not row.explained_by]
    if name == "text":
        brief = ([getattr(row, column) for column in _TEXT_COLUMNS] for row in rows[:_TEXT_ROWS])
        write_table(_TEXT_COLUMNS, brief, name, output)
    else:
        write_table(enrichment.Enriched._fields, rows, name, output)
    if plot:
        with writing(plot) as out:
            out.write(enrichment.plot(rows, alpha).encode())
    sizes = f"{rows[0].set_size:,} of {rows[0].background_size:,} structures; " if rows else ""
    click.echo(
        f"{sizes}{sum(row.q <= alpha for row in rows)} of {len(rows)} classes at q <= {alpha}."
        f" Left out: {unusable['empty']:,} records without a structure,"
        f" {unusable['error']:,} with errors.",
        err=True,
    )
    sys.exit(1 if unusable["error"] else 0)
