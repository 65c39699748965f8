"""`molkind classify`."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.base.errors import MolkindError
from molkind.commands._classifying import classifier_options
from molkind.commands._inputs import reading_options
from molkind.ensemble.options import Options

if TYPE_CHECKING:
    from molkind.batch.records import Input, Reading
    from molkind.batch.workers.tally import Tally
    from molkind.batch.writing.format import Format
    from molkind.ensemble.levels.charts import Shape

# A comma within a name stands between locants: "2,5-diketopiperazines", "N,N'-diacyl", "(5Z,8Z)".
_PREFIXES = "alpha|beta|gamma|delta|omega|cis|trans|alkyl|acyl(?:glycero)?"
_LOCANT = rf"(?:\d\w*|[A-Za-z]\d*|[A-Z][a-z]+|{_PREFIXES})'*(?:\(\w+\))?"
_CLASS = re.compile(rf"(?:(?<![\w:]){_LOCANT}(?:,{_LOCANT})+(?=[-:)\]])|[^,;|])+")
# Named here so that other formats need not import them.
_CURATORS_FORMATS = ("html", "obo", "owl", "robot")


def _class_list(context: click.Context, option: click.Option, given: tuple[str]) -> tuple[str, ...]:
    return tuple(filter(None, (name.strip() for text in given for name in _CLASS.findall(text))))


@click.command("classify")
@click.argument("arguments", metavar="INPUT...", nargs=-1, required=True)
@click.option(
    "--format",
    "chosen_format",
    metavar="FORMAT",
    help="text, jsonl, csv, excel-csv, tsv, xlsx, parquet, sdf, html, obo, owl or robot; "
    "with --summary, also svg. By default the output's suffix, or text.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    help="The file to write. If the run stops, the same command resumes it.",
)
@click.option(
    "--all",
    "every_class",
    is_flag=True,
    help="In the terminal, show every class and not only the telling ones. "
    "With --summary, count by class.",
)
@click.option("--summary", is_flag=True, help="Count the molecules by their levels instead.")
@click.option(
    "--plot",
    type=click.Path(path_type=Path, readable=False),
    help="Also draw the counts by level, to an .svg or .html file.",
)
@click.option(
    "--chart",
    "shape",
    type=click.Choice(("sunburst", "bar"), case_sensitive=False),
    help="By default an SVG file is a sunburst, and an HTML page has both.",
)
@click.option(
    "--classes",
    metavar="CLASS",
    multiple=True,
    callback=_class_list,
    help="Decide only these classes: ids or names. Repeat it, or separate them with commas.",
)
@classifier_options
@reading_options
@click.option(
    "--workers", type=click.IntRange(1), help="Processes. By default one a core, up to 8."
)
@click.option(
    "--time-limit",
    metavar="SECONDS",
    type=click.FloatRange(0, 86_400, min_open=True),
    help="The most that one molecule may take. By default 20.",
)
@click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Run on a Dask cluster. Each input file becomes a Parquet file in the output folder.",
)
def command(
    arguments: tuple[str, ...],
    chosen_format: str | None,
    output: Path | None,
    every_class: bool,
    summary: bool,
    plot: Path | None,
    shape: "Shape | None",
    options: Options,
    reading: "Reading",
    workers: int | None,
    time_limit: float | None,
    scheduler: str | None,
) -> None:
    """Say what kind of molecule each one is, and why.

    INPUT is a SMILES, InChI, name, ChEBI id, InChIKey or lipid shorthand; or a file, a folder, or
    - for standard input. A file may be a list, CSV, TSV, xlsx, Parquet, JSON, SDF, a molfile, MAF,
    mzTab, MGF, MSP or MassBank records, and may be packed with gzip or zip.

    The exit status is 1 if some records had errors, and 2 if the command could not run.
    """
    from molkind.batch.reading.readers import files_in, open_inputs
    from molkind.batch.workers.job import classify_inputs
    from molkind.batch.workers.pool import TIME_LIMIT_SECONDS, Pool, default_workers
    from molkind.batch.writing.outputs import refuse_to_replace

    seconds = time_limit or TIME_LIMIT_SECONDS
    output = None if str(output) in ("-", "/dev/stdout") else output
    if scheduler:
        from molkind.batch.workers.cluster import ClusterJob, classify_on_cluster

        if output is None or summary or plot or chosen_format not in (None, "parquet"):
            raise MolkindError("--scheduler writes Parquet, with no summary: give --output FOLDER")
        files = [file for argument in arguments for file in files_in(Path(argument))]
        job = ClusterJob(
            folder=output.resolve(), options=options, reading=reading, time_limit_seconds=seconds
        )
        with _interruptible(output), _progress(shown=True) as progress:
            tally = classify_on_cluster(scheduler, files, job, progress)
    else:
        refuse_to_replace(output, [*arguments, *options.predictors], plot)
        _check_plot(plot, options)
        inputs = open_inputs(arguments, reading)
        # Chosen classes are all shown and counted, and give a molecule no levels.
        every_class = every_class or bool(options.classes)
        if summary:
            writer = _summary_writer(chosen_format, output, every_class, shape)
        else:
            writer = _writer(inputs, chosen_format, output, every_class)
        shown = summary or output is not None or not sys.stdout.isatty()
        pool = Pool(workers or default_workers(), seconds)
        with _interruptible(output), pool, _progress(shown) as progress:
            tally = classify_inputs(
                inputs, writer, output, pool=pool, options=options, progress=progress
            )
    if plot:
        _draw(tally, plot, shape)
    _report(tally, always=output is not None or summary)
    sys.exit(1 if tally.errors else 0)


def _check_plot(plot: Path | None, options: Options) -> None:
    if plot and plot.suffix.lower() not in (".svg", ".html"):
        raise MolkindError(f"--plot draws to an .svg or .html file, and {plot} is neither")
    if plot and options.classes:
        raise MolkindError("--plot needs each molecule's levels, so it cannot go with --classes")


def _draw(tally: "Tally", plot: Path, shape: "Shape | None") -> None:
    from molkind.batch.writing.outputs import writing
    from molkind.batch.writing.summaries import chart

    with writing(plot) as out:
        out.write(chart(dict(tally.levels), plot.suffix[1:].lower(), shape))


def _summary_writer(
    chosen: str | None, output: Path | None, by_class: bool, shape: "Shape | None"
) -> "Format":
    from molkind.batch.writing.format import Layout
    from molkind.batch.writing.outputs import format_name
    from molkind.batch.writing.summaries import CHART_FORMATS, ClassSummary, LevelSummary
    from molkind.batch.writing.table_writers import TABLE_WRITERS

    if by_class:
        return ClassSummary(Layout(), format_name(chosen, output, TABLE_WRITERS))
    name = format_name(chosen, output, [*TABLE_WRITERS, *CHART_FORMATS])
    return LevelSummary(Layout(), name, shape)


def _writer(
    inputs: list["Input"], chosen: str | None, output: Path | None, every_class: bool
) -> "Format":
    from molkind.batch.writing.format import Layout
    from molkind.batch.writing.formats import FORMATS
    from molkind.batch.writing.outputs import format_name
    from molkind.batch.writing.tree import Tree

    name = format_name(chosen, output, [*FORMATS, *_CURATORS_FORMATS])
    if name in _CURATORS_FORMATS:
        from molkind.curate import formats

        return formats.FORMATS[name](Layout())
    if name == "text":
        return Tree(Layout(), every_class)
    kind = FORMATS[name]
    return kind(Layout.of(inputs) if kind.needs_columns else Layout())


@contextmanager
def _interruptible(output: Path | None) -> Iterator[None]:
    """Click would answer Ctrl-C with status 1, which here means that the output is complete."""
    try:
        yield
    except KeyboardInterrupt:
        advice = "; the same command goes on from here" if output else ""
        raise MolkindError(f"interrupted{advice}") from None


@contextmanager
def _progress(shown: bool) -> Iterator[Callable[[int], object]]:
    """A counter on a terminal. In a log, a line each half minute."""
    if not shown:
        yield lambda records: None
        return
    from tqdm import tqdm

    pause = 0.5 if sys.stderr.isatty() else 30
    with tqdm(unit=" records", delay=2 * pause, mininterval=pause, maxinterval=60) as counter:
        yield counter.update


def _report(tally: "Tally", *, always: bool) -> None:
    from molkind.batch.writing.table_writers import printable

    lines = list(tally.first_errors)
    if tally.errors > len(lines) > 0:
        lines.append(f"... and {tally.errors - len(lines):,} more errors")
    if always or not tally.records or (tally.records > 1 and tally.errors):
        classified = tally.records - tally.empty - tally.errors
        resumed = f"; {tally.resumed:,} were done by an earlier run" if tally.resumed else ""
        lines.append(
            f"{tally.records:,} record{'s' * (tally.records != 1)}: {classified:,} classified, "
            f"{tally.empty:,} without a structure, {tally.errors:,} with errors{resumed}"
        )
    for line in lines:
        click.echo(printable(line), err=True)
