"""`molkind enrich`."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.commands._classifying import classifier_options
from molkind.commands._inputs import reading_options
from molkind.commands._tables import table_options
from molkind.ensemble.options import Options

if TYPE_CHECKING:
    from molkind.batch.records import Reading, Record
    from molkind.batch.workers.pool import Pool
    from molkind.curate.enrichment import Enriched, Ranked
    from molkind.ensemble.result import Result

_SET_COLUMNS = ("name", "type", "in_set", "in_background", "fold", "p", "q")
_RANK_COLUMNS = ("name", "type", "molecules", "direction", "median", "auc", "p", "q")
_TEXT_ROWS = 25
_LEFT_OUT = {"empty": "without a structure", "error": "with errors"}


@click.command("enrich")
@click.argument("chosen", metavar="FILE")
@click.option("--background", metavar="FILE", help="All that could have been in the first file.")
@click.option(
    "--scores",
    "--fold-changes",
    metavar="COLUMN",
    help="Rank by this column, and find the groups that are high or low in it.",
)
@click.option(
    "--p-values", metavar="COLUMN", help="Rank by this column, and find the groups that are low."
)
@click.option(
    "--alpha",
    default=0.05,
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    show_default=True,
    help="The false discovery rate.",
)
@click.option(
    "--all",
    "every_class",
    is_flag=True,
    help="Test every class, not only telling ones, and keep groups that a narrower one explains.",
)
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Write an SVG chart.")
@table_options
@classifier_options
@reading_options
def command(
    chosen: str,
    background: str | None,
    scores: str | None,
    p_values: str | None,
    alpha: float,
    every_class: bool,
    plot: Path | None,
    chosen_format: str | None,
    output: Path | None,
    options: Options,
    reading: "Reading",
) -> None:
    """Find the levels, classes and roles that stand out among the molecules in FILE.

    Compare FILE with a --background, or rank its rows by a column with --scores or --p-values.
    Files are read as by `molkind classify`. The exit status is 1 if a record had an error.
    """
    from molkind.batch.reading.readers import read_records
    from molkind.batch.workers.pool import Pool, default_workers
    from molkind.batch.writing.outputs import format_name, refuse_to_replace, write_table, writing
    from molkind.batch.writing.table_writers import TABLE_WRITERS
    from molkind.curate import enrichment
    from molkind.curate.scores import column_values

    if sum(map(bool, (background, scores, p_values))) != 1:
        raise click.UsageError("Give one of --background, --scores and --p-values.")
    name = format_name(chosen_format, output, TABLE_WRITERS)
    if plot and plot.suffix.lower() != ".svg":
        raise click.BadParameter("the chart is SVG, so name it .svg", param_hint="--plot")
    refuse_to_replace(output, [chosen, background], plot)
    left_out: Counter[str] = Counter()
    rows: Sequence[Enriched] | Sequence[Ranked]
    with Pool(default_workers()) as pool:
        results = partial(_results, pool=pool, options=options, left_out=left_out)
        records = read_records([chosen], reading)
        if background:
            others = results(read_records([background], reading))
            rows = enrichment.enrich_set(
                results(records),
                others,
                pool.classes(options),
                alpha=alpha,
                every_class=every_class,
            )
        else:
            table = list(records)
            values = column_values(table, scores or p_values or "")
            left_out["without a value"] = values.count(None)
            valued = [at for at, value in enumerate(values) if value is not None]
            rows = enrichment.enrich_ranks(
                zip(
                    results(table[at] for at in valued), (values[at] for at in valued), strict=True
                ),
                pool.classes(options),
                p_values=bool(p_values),
                alpha=alpha,
                every_class=every_class,
            )
    if name == "text":
        columns = _SET_COLUMNS if background else _RANK_COLUMNS
        brief = ([getattr(row, column) for column in columns] for row in rows[:_TEXT_ROWS])
        write_table(columns, brief, name, output)
    else:
        fields = (enrichment.Enriched if background else enrichment.Ranked)._fields
        write_table(fields, rows, name, output)
    if plot:
        with writing(plot) as out:
            out.write(enrichment.plot(rows, alpha).encode())
    unused = ", ".join(f"{count:,} {cause}" for cause, count in left_out.items() if count)
    click.echo(
        f"{sum(row.q <= alpha for row in rows)} of {len(rows)} groups at q <= {alpha}."
        f" Records left out: {unused or 'none'}.",
        err=True,
    )
    sys.exit(1 if left_out[_LEFT_OUT["error"]] else 0)


def _results(
    records: Iterable["Record"], pool: "Pool", options: Options, left_out: Counter[str]
) -> Iterator["Result"]:
    """Each record's result. Errors are reported as they come, and unusable records counted."""
    from molkind.batch.workers.engine import Engine
    from molkind.batch.writing.table_writers import printable

    for chunk, results in pool.map(Engine.results, records, options):
        for record, result in zip(chunk, results, strict=True):
            if result.error:
                click.echo(printable(f"{record.place}: {result.error}"), err=True)
            if result.status != "ok":
                left_out[_LEFT_OUT[result.status]] += 1
            yield result
